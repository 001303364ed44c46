package screentest

// Patience lets a test give up on a stuck program sooner.
var Patience = &patience
