"""A package, so that Playwright stops when its tests end. `asyncio.run` fails while it is up."""
