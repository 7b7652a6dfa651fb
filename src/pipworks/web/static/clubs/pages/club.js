/** A club, for its members. */

import { call } from "../../backend.js";
import { tr } from "../../lib/language.js";
import { announce, report } from "../../lib/notices.js";
import { html, mount, pageData } from "../../lib/ui.js";
import { ClubPage } from "../club-page.js";
import { followClub, goWhenCalled } from "../feed.js";
import { secretsIn } from "../state.js";
import { nameOf } from "../words.js";

const page = pageData();
const store = followClub(page.id, { club: "true" });
const { wayBack } = secretsIn(location.hash);
history.replaceState(null, "", location.pathname);

const returning =
  wayBack && (await call("clubs/whose-way", { club_id: page.id, secret: wayBack }).catch(report));
mount(
  html`<${ClubPage} store=${store} page=${page} wayBack=${returning && { name: returning, secret: wayBack }} />`,
);
goWhenCalled(store, page.id);
addEventListener("hashchange", () => location.reload());
store.follow(
  ({ you }) => (you ? `${you.club_name} · Pipworks` : "Pipworks"),
  (title) => (document.title = title),
);
store.follow(
  ({ club, you }) => club?.challenges.findLast((each) => each.challenged === you?.id)?.challenger,
  (from) =>
    from &&
    store.state.club &&
    announce(tr("{player} challenges you.", { player: nameOf(store.state.club, from) })),
);
