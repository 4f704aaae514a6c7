"""What surrounds the panes: commands, menus, the tool bar, the status bar and notices."""
