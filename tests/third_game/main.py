"""The `pipworks` command, with the third game added to `KITS` in its workers too."""

from pipworks.cli import main
from pipworks.games import KITS
from tests.third_game.kit import SPRINT

KITS["sprint"] = SPRINT

if __name__ == "__main__":
    main()
