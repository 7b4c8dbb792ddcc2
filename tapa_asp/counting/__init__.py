"""Questions about all solutions: counts, lists, shares and samples, by search or by sweep."""
