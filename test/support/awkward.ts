/** Names that must stay plain text wherever they go. */
export const AWKWARD = ['<img src=x onerror=alert(1)>', 'O\'Brien "the Bold"', '../x'];
