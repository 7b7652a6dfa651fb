/** The player's own page. */

import { tr } from "../../lib/language.js";
import { report, retrying } from "../../lib/notices.js";
import { Store } from "../../lib/store.js";
import { html, mount, pageData } from "../../lib/ui.js";
import { accountOf } from "../me.js";
import { PlayerPage } from "../page.js";

/** @import { PageState } from "../page.js" */

const { publicUrl } = pageData();
const offered = location.hash.match(/^#key=(.*)/)?.[1].match(/^[0-9a-z]{0,64}/i)?.[0];
history.replaceState(null, "", location.pathname); // The key stays out of bookmarks and Back.
addEventListener("hashchange", () => location.reload());
addEventListener("pageshow", (event) => event.persisted && location.reload());

const store = new Store(/** @type {PageState} */ ({ account: await retrying(accountOf) }));
if (offered !== undefined) {
  try {
    const account = await retrying(() => accountOf(offered));
    if (!account || account.player.id === store.state.account?.player.id)
      store.set({ news: tr("This device is signed in already.") });
    else store.set({ offer: { key: offered, account } });
  } catch (error) {
    report(error);
  }
}
mount(html`<${PlayerPage} store=${store} address="${publicUrl || location.origin}/me" />`);
