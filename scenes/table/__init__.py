"""The table. `storyboard` turns events into snapshots, `animator` plays them, `layout` places their cards."""
