import { useEffect, useState } from 'preact/hooks';
import browser from 'webextension-polyfill';

/**
 * Whether an optional permission is granted, and a function that asks for it or gives it back. Call that straight from a
 * click: browsers refuse the request at any other time.
 */
export function usePermission(name: 'history' | 'webRequest'): [isGranted: boolean, toggle: () => void] {
  const [isGranted, setGranted] = useState(false);
  const wanted = { permissions: [name] };
  useEffect(() => {
    const check = (): void => void browser.permissions.contains(wanted).then(setGranted);
    const events = [browser.permissions.onAdded, browser.permissions.onRemoved];
    events.forEach((event) => event.addListener(check));
    check();
    return () => events.forEach((event) => event.removeListener(check));
  }, []);
  return [isGranted, () => void browser.permissions[isGranted ? 'remove' : 'request'](wanted)];
}
