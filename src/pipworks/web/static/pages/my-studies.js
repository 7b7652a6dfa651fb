/** The home page's list of studies. */

import { library, StudyList } from "../studies/list.js";

new StudyList();
library.rescue();
