/** Setting up a position by hand, as it stands on a real table. */

import * as backend from "../backend.js";
import { spotOf } from "../board/board.js";
import { insist, onClick, report } from "../lib/actions.js";
import { all, announce, byId, find } from "../lib/dom.js";

/** @import { Stage } from "../board/stage.js" */

export class Editor {
  isOn = false;
  /** @type {string[]} */
  #picked = [];
  #queue = Promise.resolve();
  #stage;
  #onChange;

  /**
   * @param {Stage} stage
   * @param {(position: string) => Promise<unknown>} onChange
   * @param {() => unknown} onSwitch
   * @param {() => Promise<unknown>} settled Waits for a position that is on its way to the board.
   */
  constructor(stage, onChange, onSwitch, settled) {
    this.#stage = stage;
    this.#onChange = onChange;
    for (const [id, isOn] of /** @type {const} */ ([
      ["edit", true],
      ["edited", false],
    ])) {
      onClick(byId(id), async () => {
        await Promise.all([this.#queue, settled()]);
        this.isOn = isOn;
        this.#hold([]);
        byId("editor").hidden = !isOn;
        byId("table").classList.toggle("is-editing", isOn);
        onSwitch();
        byId(isOn ? "edited" : "edit").focus({ preventScroll: true });
      });
    }
    const tools = all("#editor [data-tool]");
    for (const tool of tools) {
      onClick(tool, () => {
        for (const each of tools) each.ariaPressed = String(each === tool);
        this.#hold([]);
      });
    }
    const seat = find("#to-play", HTMLSelectElement);
    seat.addEventListener("change", () => this.#apply(`seat:${seat.value}`, []));
    onClick(byId("clear"), () => this.#apply("clear", []));
    onClick(byId("restart"), () => onChange(byId("table").dataset.start ?? ""));
    addEventListener("keydown", ({ key }) => key === "Escape" && this.isOn && this.#hold([]));
    byId("spots").addEventListener("click", ({ target }) => this.#pick(spotOf(target)));
  }

  /** @param {string | undefined} key */
  #pick(key) {
    if (!this.isOn || !key) return;
    const { tool = "", spots } = find("#editor [aria-pressed=true]", HTMLElement).dataset;
    if (this.#picked.includes(key)) return this.#hold([]);
    const picked = [...this.#picked, key];
    const isWhole = picked.length >= Number(spots);
    this.#hold(isWhole ? [] : picked);
    if (isWhole) this.#apply(tool, picked);
    else announce(`${key}, and now the other side.`);
  }

  /** @param {string[]} picked The first spots of a tool that takes several. */
  #hold(picked) {
    this.#picked = picked;
    this.#stage.mark(picked);
  }

  /**
   * @param {string} tool
   * @param {string[]} spots
   */
  #apply(tool, spots) {
    const edit = async () => {
      const json = {
        game: this.#stage.views.game,
        position: this.#stage.view?.position ?? "",
        tool,
        spots,
      };
      await this.#onChange(await insist(() => backend.editPosition(json)));
      report();
      announce(this.#stage.view?.spots.find(({ key }) => key === spots[0])?.label ?? "Done.");
    };
    this.#queue = this.#queue.then(edit).catch(report);
  }
}
