/** A live game. */

import { followChoices } from "../game/choices.js";
import { followClocks } from "../game/clocks.js";
import { followConcession } from "../game/concession.js";
import { GamePage } from "../game/page.js";
import { followRating } from "../game/rated.js";
import { followBlocks } from "../game/reporting.js";
import { secretsInAddress, tabTokens } from "../game/seating.js";
import { Session } from "../game/session.js";
import { followSignals } from "../game/signals.js";
import { opening } from "../game/state.js";
import { navigation } from "../lib/dom.js";
import { recall } from "../lib/preferences.js";
import { html, mount, pageData } from "../lib/ui.js";

const { setup, table, publicUrl, isByLink, ...site } = pageData();
if (isByLink) site.ByLink = (await import("../by-link/panel.js")).Panel; // The static site has it.
const { tokens, invitation } = secretsInAddress();
const session = new Session({
  ...opening(setup, table),
  heardAt: navigation()?.responseStart ?? 0, // The first clocks were in the page itself.
  sitting: { tokens: tokens.length ? tokens : tabTokens(table.id) },
  invitation,
  lastRead: recall(`chat:${table.id}`, 0),
  isChatMuted: recall("chat-muted", false),
  wantsTutor: recall("tutor", null),
  isTyping: recall("typing", false),
});
const address = (publicUrl || location.origin) + location.pathname;

mount(html`<${GamePage} session=${session} site=${{ ...site, address }} />`);
followSignals(session.store);
followChoices(session);
followRating(session);
if (!site.isStatic) followBlocks(session);
followConcession(session);
if (table.clock) followClocks(session);
addEventListener("hashchange", () => location.reload());
session.start();
