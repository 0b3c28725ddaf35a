"""What the window can show: the menu, a game, and the dialogs that lie over them."""
