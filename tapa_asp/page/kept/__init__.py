"""The work that outlives a tab and the server. It is kept as documents in the hidden folder."""
