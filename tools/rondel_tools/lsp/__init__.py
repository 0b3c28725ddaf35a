"""The language server. `ide/` answers an editor's questions as plain data, and the modules here speak the protocol."""
