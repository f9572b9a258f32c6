import type { Features } from './features';
import { focusedElement } from './read/dom';
import { takesText } from './read/form';

type Listeners = { [Type in keyof WindowEventMap]?: (event: WindowEventMap[Type]) => unknown };

/** We listen for these events only to stop a press on one of our panels from reaching the page. */
const PRESSES = ['pointerup', 'mousedown', 'mouseup', 'dblclick', 'touchstart', 'touchend', 'focus', 'blur'];
/** These events are never offered to a panel, so they always reach the page. */
const UNSTOPPED = /^(?:pointer(?:over|move|out)|scroll|wheel|page\w+)$/;
/** A listener that could cancel these would hold up scrolling. */
const PASSIVE = /^(?:wheel|touch)/;

function listenersOf(features: Features): Listeners {
  const { store, badge, scanner, hoverCard, attention, guard, journey, reader } = features;

  const isHeld = (event: Event): boolean | undefined => reader()?.secrets.onUse(event);

  function onClick(event: MouseEvent): void {
    guard.onClick(event);
    if (event.button <= 1) journey.onClick(event);
  }

  function reportIfWarned(): void {
    if (store.warnings.size > 0 || features.page.latest()?.arrival) badge.markFramesChanged();
    badge.update();
  }

  return {
    pointerover: attention.onPointer,
    pointermove: attention.onPointer,
    pointerout: attention.onPointerOut,
    pointerdown(event) {
      journey.onPress(event);
      if (isHeld(event)) return;
      guard.onPress(event);
      attention.onPointer(event);
    },
    keydown(event) {
      journey.onPress(event);
      if (isHeld(event)) return;
      guard.onPress(event);
      if (!attention.onKeyDown(event)) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    },
    keyup: (event) => isHeld(event) || attention.onFocus(event),
    focusin(event) {
      // The scan doesn't look for editable elements, and may not have reached this field yet.
      if (!features.page.isChecked() && takesText(focusedElement())) void features.checkPageOnce();
      if (!isHeld(event)) attention.onFocus(event);
    },
    focusout: attention.onBlur,
    beforeinput: (event) => isHeld(event) || attention.onTyping(),
    paste: isHeld,
    click: (event) => isHeld(event) || onClick(event),
    auxclick: onClick,
    submit: (event) => reader()?.secrets.onSubmit(event) || guard.onSubmit(event),
    scroll: hoverCard.move,
    wheel: attention.onWheel,
    pagehide() {
      attention.leave();
      reportIfWarned();
    },
    // A page restored from the back/forward cache has lost its badge and missed any change of settings.
    pageshow({ persisted }) {
      if (!persisted) return scanner.checkForSilentChange();
      void features.followSettings('all');
      reportIfWarned();
    },
  };
}

/** Returns a function that adds our event listeners to the page. It is safe to call more than once. */
export function routeEvents(features: Features): () => void {
  const { panels, scanner, signal } = features;
  const listeners = listenersOf(features);
  let isEscapeTaken = false;

  function dispatch(event: Event): void {
    // A page can dispatch any event it likes, but not a trusted one.
    if (!event.isTrusted) return;
    const { type, key } = event as KeyboardEvent;
    // Some pages close their dialog when Escape is released.
    if (type === 'keyup' && key === 'Escape' && isEscapeTaken) return event.stopImmediatePropagation();
    if (UNSTOPPED.test(type) || !panels.takeEvent(event))
      (listeners[type as keyof Listeners] as ((event: Event) => unknown) | undefined)?.(event);
    if (type === 'keydown') isEscapeTaken = key === 'Escape' && event.defaultPrevented;
  }

  return () => {
    // A capturing listener added to the window at document start runs before any of the page's, so the page can't stop
    // it.
    for (const type of [...Object.keys(listeners), ...PRESSES])
      window.addEventListener(type, dispatch, { capture: true, passive: PASSIVE.test(type), signal });
    // A script that has loaded may have defined custom elements. Its `load` event doesn't reach the window.
    document.addEventListener('load', scanner.checkForSilentChange, { capture: true, signal });
  };
}
