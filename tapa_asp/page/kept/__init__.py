"""The work that outlives a tab and the server: documents in the hidden folder."""
