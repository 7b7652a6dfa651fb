/** The home page's tools for the games in this browser: export, import and delete. */

import { call } from "../backend.js";
import { PasteLink } from "../by-link/paste.js";
import { Button, FileField } from "../lib/controls.js";
import { download } from "../lib/dom.js";
import { tr, trCount } from "../lib/language.js";
import { report } from "../lib/notices.js";
import { everythingRemembered } from "../lib/preferences.js";
import { addProgress, helpedIn } from "../lib/progress.js";
import { Store } from "../lib/store.js";
import { sentence } from "../lib/text.js";
import { createRef, focusOn, html, mount, useStore } from "../lib/ui.js";
import { site } from "./notices.js";
import { forgetCopy } from "./offline.js";
import { askToKeep } from "./persistence.js";
import { remove } from "./store.js";
import { exportStudies, importStudies } from "./studies.js";

/** @import { Progress } from "../lib/progress.js" */

const MOST_FAULTS_TOLD = 3;
const OFFLINE = {
  ready: tr("Ready to play offline."),
  updated: tr("A new version opens with the next page."),
  insecure: tr("Playing offline needs an address that begins with https."),
};
const OUTDATED = {
  elsewhere: tr(
    "Just now this address answers with something other than the site, so your copy gets no updates.",
  ),
  unfinished: tr(
    "The host has a newer version, but not all of it could be fetched. Each visit tries again.",
  ),
};
const PROMISED = tr("This browser has agreed to keep them until you clear its data.");
const AT_RISK = tr(
  "This browser has not agreed to keep them. If it runs short of space, or in Safari after a week without a visit, it may delete your games, ratings, puzzle results, lessons, studies and boards. Export them now and then.",
);

/** @type {Store<{news: string, faults: string[]}>} */
const told = new Store({ news: "", faults: /** @type {string[]} */ ([]) });
const [heading, picker] = [createRef(), createRef()];

/** @type {(news: unknown[], faults?: string[]) => void} */
const tell = (news, faults = []) => told.set({ news: news.filter(Boolean).join(" "), faults });

/** @type {(answer: Promise<any>, meanwhile: string) => Promise<any>} */
function awaited(answer, meanwhile) {
  tell([meanwhile]);
  return answer.finally(() => tell([]));
}

async function exportGames() {
  const { count, packed } = await exportStudies();
  const progress = { ...everythingRemembered(), ...(count && { studies: packed }) };
  const asked = { progress, helped: helpedIn(progress) };
  const found = await awaited(call("games/export", asked), tr("Gathering your games…"));
  const [{ texts }, day] = [found, new Date().toISOString().slice(0, 10)];
  if (!texts.length) return tell([tr("There is nothing to export yet.")]);
  for (const [n, text] of texts.entries())
    download(new Blob([text]), `pipworks-${day}${n ? `-${n + 1}` : ""}.pip`);
  const { games, unreadable } = found;
  const faults = unreadable
    ? [trCount("{count} game could not be read", "{count} games could not be read", unreadable)]
    : [];
  tell(
    [
      trCount(
        "Exported {count} game, with your progress.",
        "Exported {count} games, with your progress.",
        games,
      ),
      count && trCount("{count} study went with it.", "{count} studies went with it.", count),
      texts.length > 1 &&
        trCount("It takes {count} file.", "It takes {count} files.", texts.length),
    ],
    faults,
  );
}

/** @param {File} file */
async function importGames(file) {
  const found = await awaited(call("games/import", {}, { file }), tr("Reading the file…"));
  const { added, updated, branched, known, faults, progress } = found;
  const packs = progress.flatMap((/** @type {Progress} */ each) => each.studies ?? []);
  const stored = addProgress(progress.map((/** @type {Progress} */ { studies, ...rest }) => rest));
  const studied = await importStudies(packs);
  dispatchEvent(new Event("storage"));
  askToKeep();
  const untold = faults.splice(MOST_FAULTS_TOLD);
  tell(
    [
      added && trCount("Imported {count} game.", "Imported {count} games.", added),
      updated &&
        trCount("Brought {count} game up to date.", "Brought {count} games up to date.", updated),
      known &&
        (added || updated
          ? trCount("{count} game was here already.", "{count} games were here already.", known)
          : tr("No game is new.")),
      branched &&
        trCount(
          "{count} game was played on in two ways, and both are kept.",
          "{count} games were played on in two ways, and both are kept.",
          branched,
        ),
      studied.count &&
        trCount("Imported {count} study.", "Imported {count} studies.", studied.count),
      stored.length && stored.every(Boolean) && tr("Its progress is added to yours."),
      progress.length &&
        !stored.length &&
        !studied.count &&
        !studied.faults.length &&
        tr("You had all its progress already."),
    ],
    [
      ...faults.map((/** @type {string} */ fault) => tr("not read: {fault}", { fault })),
      ...(untold.length
        ? [
            trCount(
              "{count} more could not be read",
              "{count} more could not be read",
              untold.length,
            ),
          ]
        : []),
      ...studied.faults,
    ],
  );
}

/** @param {CustomEvent<{id: string, question: string}>} event From the list of games. */
async function deleteGame({ detail: { id, question } }) {
  if (!confirm(question)) return;
  await remove(id);
  tell([tr("The game is deleted.")]);
  focusOn(heading);
}

function Library() {
  const [{ offline, outdated, isPersistent }, { news, faults }] = [useStore(site), useStore(told)];
  return html`<h2 id="library-title" tabindex="-1" ref=${heading}>${tr("Kept in this browser")}</h2>
    <p class="quiet">${tr("Your games and progress are on this device alone. Export them for a copy, or to go on elsewhere.")} <span id="kept">${offline && OFFLINE[offline]}</span></p>
    <p id="persistence" class=${isPersistent ? "quiet" : "nudge"} hidden=${isPersistent === undefined}>${isPersistent ? PROMISED : AT_RISK}</p>
    <div class="buttons">
      <${Button} onClick=${exportGames}>${tr("Export games")}<//>
      <${Button} onClick=${() => picker.current.click()}>${tr("Import games")}<//>
      <${FileField} ref=${picker} aria-label=${tr("A .pip file to import")} hidden onFile=${importGames} />
    </div>
    <div id="library-news" role="status">
      ${news && html`<p class="verdict">${news}</p>`}
      ${faults.map((fault) => html`<p class="nudge">${sentence(fault)}</p>`)}
    </div>
    <div id="host" class="nudge" hidden=${!outdated}>
      <p>${outdated && OUTDATED[outdated]}</p>
      <p>${tr("You can play on here. If the site has moved, export your games and import them at its new address.")}</p>
      <div class="buttons">
        <a class="button" href="./?from-host">${tr("See what the host shows")}</a>
        <${Button} onClick=${forgetCopy}>${tr("Stop using this copy")}<//>
      </div>
    </div>`;
}

mount(html`<${PasteLink} />`, "paste-link");
mount(html`<${Library} />`, "library");
if (location.hash === "#library") heading.current.scrollIntoView();
addEventListener("delete-game", (event) => deleteGame(/** @type {any} */ (event)).catch(report));
