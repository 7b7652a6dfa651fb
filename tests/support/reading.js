/** What a page says, and which of its labels do not fit. It is evaluated in the page. */
(previews) => {
  const SLACK = 1.5;
  const [said, unfit] = [[document.title], []];
  const nameOf = (it) => `${it.closest("[id]")?.id ?? ""} ${it.localName}.${it.classList[0] ?? ""}`;
  const isShown = (it) =>
    it.checkVisibility({ visibilityProperty: true }) && !it.closest(".unseen, svg, option");
  const range = document.createRange();
  const pen = new OffscreenCanvas(1, 1).getContext("2d");

  function faultOf(node) {
    range.selectNodeContents(node);
    const text = range.getBoundingClientRect();
    const line = range.getClientRects()[0]?.height ?? 0;
    if (!text.width) return undefined;
    let scrolls = false;
    for (let it = node.parentElement; it !== document.body; it = it.parentElement) {
      const [style, box] = [getComputedStyle(it), it.getBoundingClientRect()];
      if (/^(inline|contents)$/.test(style.display)) continue;
      if (box.width <= 1 || style.clipPath !== "none") return undefined; // For screen readers.
      if (/auto|scroll/.test(style.overflowX) && it.scrollWidth > it.clientWidth) {
        return style.overflowY === "auto" && it.matches("dialog") ? "overflows" : undefined;
      }
      const isWider = text.left < box.left - SLACK || text.right > box.right + SLACK;
      const isTaller = text.bottom > box.bottom + line / 3 || text.top < box.top - line / 3;
      const clips = /hidden|clip/.test(style.overflowX);
      const isFrame = it.matches("button, .button, dialog, td, th");
      scrolls ||= /auto|scroll/.test(style.overflowY);
      if (clips && (isWider || (isTaller && !scrolls))) return "is cut";
      if (isWider || (isFrame && isTaller && !scrolls)) return "overflows";
      if (/absolute|fixed/.test(style.position)) break;
    }
    if (text.left < -SLACK || text.right > innerWidth + SLACK) return "overflows";
    if (text.height < 1.5 * line || getComputedStyle(node.parentElement).hyphens === "auto") return;
    for (const word of node.data.matchAll(/\p{L}{2,}/gu)) {
      range.setStart(node, word.index);
      range.setEnd(node, word.index + word[0].length);
      if (range.getClientRects().length > 1) return "breaks within a word";
    }
  }

  /** The middles of the lines so far, by what they scroll or float with. */
  const layers = new Map();
  function overlapOf(node) {
    let layer = node.parentElement;
    for (; layer !== document.body; layer = layer.parentElement) {
      const style = getComputedStyle(layer);
      if (style.clipPath !== "none") return undefined;
      if (style.overflowY !== "visible" || /fixed|sticky/.test(style.position)) break;
    }
    range.selectNodeContents(node);
    const others = layers.get(layer) ?? [];
    const own = [...range.getClientRects()]
      .map(
        ({ x, y, width, height }) =>
          new DOMRect(x + SLACK, y + height / 4, width - 2 * SLACK, height / 2),
      )
      .filter(({ width }) => width > 0);
    layers.set(layer, [...others, ...own]);
    const meet = (a, b) =>
      a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    return own.some((a) => others.some((b) => meet(a, b))) && "runs into another";
  }

  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const parent = node.parentElement;
    if (!node.data.trim() || parent.closest("script, style, noscript, code, pre, textarea"))
      continue;
    if (parent.closest("[lang]") !== document.documentElement) continue;
    said.push(node.data);
    const fault =
      isShown(parent) && !parent.closest(previews) && (faultOf(node) || overlapOf(node));
    if (fault) unfit.push([node.data, `${nameOf(parent)} ${fault}`]);
  }
  for (const it of document.querySelectorAll("body *")) {
    for (const name of [
      "title",
      "aria-label",
      "aria-description",
      "aria-roledescription",
      "aria-valuetext",
      "placeholder",
      "alt",
      "label",
    ])
      said.push(it.getAttribute(name));
    const shown = it.matches("select")
      ? it.selectedOptions[0]?.text
      : it.matches("input") && !it.value && it.placeholder;
    if (!shown || !isShown(it) || it.clientWidth <= 1 || it.matches(previews)) continue;
    const style = getComputedStyle(it);
    pen.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
    const arrow = it.matches("select") && style.appearance !== "none" ? 16 : 0;
    const room =
      it.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight) - arrow;
    const lines =
      it.matches("select") && style.textWrapMode === "wrap" ? shown.split(" ") : [shown];
    if (
      it.scrollHeight > it.clientHeight + SLACK ||
      lines.some((line) => pen.measureText(line).width > room + SLACK)
    )
      unfit.push([shown, `${nameOf(it)} is cut`]);
  }
  return { said: said.filter(Boolean), unfit, width: document.documentElement.scrollWidth };
};
