/** For a member who takes a lesson or reviews a game between rounds. */

import { recall, THIS_TAB } from "../lib/preferences.js";
import { followClub, goWhenCalled } from "./feed.js";

const club = recall("club", "", THIS_TAB);
if (club && !/^\/(clubs|tournaments)\//.test(location.pathname))
  goWhenCalled(followClub(club, {}), club);
