/** The Settings dialog, which every page has. */

import { chooseLanguage, chosenLanguage } from "../backend.js";
import { Dialog } from "../lib/controls.js";
import { byId, isStaticSite } from "../lib/dom.js";
import { tr, trAs } from "../lib/language.js";
import { recall, remember } from "../lib/preferences.js";
import { html, onServer, useState } from "../lib/ui.js";

/** @import { Typed } from "../lib/ui.js" */

const THEMES = {
  system: tr("As the system"),
  light: trAs("theme", "Light"),
  dark: trAs("theme", "Dark"),
};
const PACES = { normal: tr("Normal"), fast: tr("Fast"), instant: tr("Instant") };
const PushSetting = onServer(async () => (await import("../push/controls.js")).PushSetting);

/**
 * A preference that the browser remembers. The first option is the usual one.
 * @param {{name: string, label: string, options: Record<string, string>, onChange?: (value: string) => void}} props
 */
function Preference({ name, label, options, onChange }) {
  const [chosen, setChosen] = useState(recall(name, Object.keys(options)[0]));
  const choose = (/** @type {Typed} */ { currentTarget: { value } }) => {
    remember(name, value);
    setChosen(value);
    onChange?.(value);
  };
  return html`<div class="field">
    <label for=${name}>${label}</label>
    <select id=${name} value=${chosen} onChange=${choose}>
      ${Object.entries(options).map(([value, text]) => html`<option value=${value}>${text}</option>`)}
    </select>
  </div>`;
}

/** Each language is named in itself, so that whoever is lost in another can find theirs. */
function LanguageMenu() {
  /** @type {[string, string][]} */
  const names = Object.entries(JSON.parse(byId("settings-holder").dataset.languages ?? "{}"));
  const choose = (/** @type {Typed} */ event) => chooseLanguage(event.currentTarget.value);
  return (
    names.length > 1 &&
    html`<div class="field">
      <label for="language">${tr("Language")}</label>
      <select id="language" value=${chosenLanguage()} onChange=${choose} aria-describedby="translated">
        <option value="">${tr("As the browser")}</option>
        ${names.map(([code, name]) => html`<option value=${code} lang=${code}>${name}</option>`)}
      </select>
    </div>
    <p id="translated" class="quiet"><small>${tr("Every language but English was translated by an AI model, and may have mistakes.")}</small></p>`
  );
}

/** @param {{onClose: () => void}} props */
export function Settings({ onClose }) {
  const showTheme = (/** @type {string} */ theme) =>
    (document.documentElement.dataset.theme = theme);
  return html`<${Dialog} id="settings" title=${tr("Settings")} onClose=${onClose}>
    <${LanguageMenu} />
    <${Preference} name="theme" label=${tr("Theme")} options=${THEMES} onChange=${showTheme} />
    <${Preference} name="pace" label=${tr("Pace")} options=${PACES} />
    <${PushSetting} />
    ${!isStaticSite() && html`<p><a href="/me">${tr("Your nickname, devices and data")}</a></p>`}
  <//>`;
}
