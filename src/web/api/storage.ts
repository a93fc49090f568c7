type Area = 'localStorage' | 'sessionStorage';

/** Browsers that block storage, as in a frame on another site, throw on any touch of it. */
export function readStored(area: Area, key: string): string | null {
  try {
    return window[area].getItem(key);
  } catch {
    return null;
  }
}

export function writeStored(area: Area, key: string, value: string): void {
  try {
    window[area].setItem(key, value);
  } catch {
    // The caller's copy in memory serves until the page is closed.
  }
}
