"""The routes for players: one public one, their pages, and what those ask for."""

from pipworks.app.operations import Operation, Queue, operations_in
from pipworks.server.http.mounting import ApiRouter, mount_for_the_page
from pipworks.server.players import accounts, data, devices, reports

OPERATIONS = operations_in(accounts, data, devices, reports)
PAGES = {
    "/me": Operation("/me", devices.own_page, Queue.PAGES),
    "/privacy": Operation("/privacy", data.privacy_page, Queue.PAGES),
}

router = ApiRouter({"POST /api/players": OPERATIONS["players/create"]})
router.include_router(mount_for_the_page(OPERATIONS, PAGES))
