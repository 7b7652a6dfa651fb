"""Nothing is compiled in a browser."""

from contextlib import nullcontext

before_compiling = nullcontext
