// Main loads the app on the page's first call, so this one goes before any other script runs.
void window.trovekeeper.ask([]);
