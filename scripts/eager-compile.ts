/**
 * Has Chromium compile a script's functions on another thread while it downloads, instead of one by
 * one on the main thread when each is first called.
 */
export const EAGER_COMPILE = '//# allFunctionsCalledOnLoad';
