"""Compiling entries to a WebAssembly side module, for Pyodide to load.

Numba turns each kernel into LLVM's language as usual, but is kept from going further. The pieces
are joined and optimised once, for WebAssembly, so nothing of the host's processor gets in. That
spoils Numba for other work: use a process of its own, and import no kernel before making one.
"""

import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numba
from llvmlite import binding, ir
from numba.core import codegen, registry

from pipworks.core.compiled import jit
from pipworks.site.kernels.runtime import export_name

_TRIPLE = "wasm32-unknown-emscripten"
_FEATURES = "+simd128,+bulk-memory,+nontrapping-fptoint,+sign-ext,+mutable-globals"
"""Safari has had them all since 16.4, and the others for longer."""
_LINK = ("-m", "ziglang", "wasm-ld", "--shared", "--experimental-pic", "--allow-undefined", "-s")


class Compiler:
    """Once it is made, calling an entry compiles it for those arguments, and just returns 1."""

    def __init__(self) -> None:
        binding.initialize_all_targets()
        binding.initialize_all_asmprinters()
        self._machine = binding.Target.from_triple(_TRIPLE).create_target_machine(
            "mvp", _FEATURES, opt=3, reloc="pic", codemodel="default"
        )
        self._context = registry.cpu_target.target_context
        self._context.refresh()
        self._whole = binding.parse_assembly(str(self._new_module("kernels")))
        self._exports: set[str] = set()
        self._divert_numba()
        vars(jit)["entry"] = self._entry

    def _new_module(self, name: str) -> Any:
        module = ir.Module(numba.core.cgutils.normalize_ir_text(name))
        module.triple, module.data_layout = _TRIPLE, str(self._machine.target_data)
        return module

    def _divert_numba(self) -> None:
        library, host = codegen.JITCodeLibrary, self._context.codegen()
        library.add_llvm_module = lambda _, module: self._whole.link_in(module)
        library.finalize = lambda own: setattr(own, "_finalized", True)
        host._create_empty_module, host.set_env = self._new_module, lambda *_: None

    def _entry(self, function: Callable[..., Any]) -> Callable[..., int]:
        kernel: Any = jit.kernel(function)

        def compile_for(*arguments: Any) -> int:
            if (name := export_name(function)) not in self._exports:
                kinds = tuple(map(numba.typeof, arguments))
                kernel.compile(kinds)
                self._export(name, kernel.overloads[kinds])
            return 1

        return compile_for

    def _export(self, name: str, compiled: Any) -> None:
        """Give a kernel the plain C form that `stand_ins/jit.py` calls."""
        context, signature, module = self._context, compiled.signature, self._new_module(name)
        words = [word for kind in signature.args for word in self._words(kind)]
        is_void = signature.return_type == numba.types.none
        result = ir.VoidType() if is_void else context.get_data_type(signature.return_type)
        function = ir.Function(module, ir.FunctionType(result, words), name)
        builder, given = ir.IRBuilder(function.append_basic_block()), iter(function.args)
        values = [
            self._value(builder, kind, *(next(given) for _ in self._words(kind)))
            for kind in signature.args
        ]
        _, value = context.call_internal_no_propagate(builder, compiled.fndesc, signature, values)
        if is_void:
            builder.ret_void()
        else:
            builder.ret(context.data_model_manager[signature.return_type].as_data(builder, value))
        self._whole.link_in(binding.parse_assembly(str(module)))
        self._exports.add(name)

    def _words(self, kind: Any) -> list[Any]:
        if isinstance(kind, numba.types.Array):
            address = self._context.get_data_type(kind.dtype).as_pointer()
            return [address, *[ir.IntType(64)] * kind.ndim]
        return [ir.IntType(64)]

    def _value(self, builder: Any, kind: Any, first: Any, *shape: Any) -> Any:
        if not shape:
            return first
        context = self._context
        size = context.get_abi_sizeof(context.get_data_type(kind.dtype))
        strides = [shape[0].type(size)]
        for length in shape[:0:-1]:
            strides.insert(0, builder.mul(strides[0], length))
        array = context.make_array(kind)(context, builder)
        context.populate_array(
            array, data=first, shape=shape, strides=strides, itemsize=size, meminfo=None
        )
        return array._getvalue()

    def module(self) -> bytes:
        """With the entries that have been called."""
        for each in (*self._whole.functions, *self._whole.global_variables):
            if not each.is_declaration and each.name not in self._exports:
                each.linkage = "internal"
        tuning = binding.create_pipeline_tuning_options(speed_level=3)
        passes = binding.create_pass_builder(self._machine, tuning)
        passes.getModulePassManager().run(self._whole, passes)
        with TemporaryDirectory() as folder:
            unlinked, linked = Path(folder, "kernels.o"), Path(folder, "kernels.wasm")
            unlinked.write_bytes(self._machine.emit_object(self._whole))
            subprocess.run([sys.executable, *_LINK, unlinked, "-o", linked], check=True)
            return linked.read_bytes()
