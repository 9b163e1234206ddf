ending-called-off = The tournament no longer needs this table, so it closed with no result.
