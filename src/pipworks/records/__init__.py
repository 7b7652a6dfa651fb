"""Game records, and the `.pip` files that hold them."""

from pipworks.records.reader import parse_records, read_records, scan_file, scan_lines
from pipworks.records.record import FORFEIT, Record, write_records
from pipworks.records.steps import Step

__all__ = [
    "FORFEIT",
    "Record",
    "Step",
    "parse_records",
    "read_records",
    "scan_file",
    "scan_lines",
    "write_records",
]
