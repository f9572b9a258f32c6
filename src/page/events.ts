import type { Features } from './features';
import { focusedElement } from './read/dom';
import { takesText } from './read/form';

type Listeners = { [Type in keyof WindowEventMap]?: (event: WindowEventMap[Type]) => unknown };

/** These are heard only so that a press on a panel of ours never reaches the page. */
const PRESSES = ['pointerup', 'mousedown', 'mouseup', 'dblclick', 'touchstart', 'touchend', 'focus', 'blur'];
/** These are never a panel's. */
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
      // The scan doesn't look for an editable element, and may not have come to a field yet.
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
    // The back/forward cache loses the badge, and hears nothing of changed settings.
    pageshow({ persisted }) {
      if (!persisted) return scanner.checkForSilentChange();
      void features.followSettings('all');
      reportIfWarned();
    },
  };
}

/** Gives a function that starts listening to the page. Calling it again does no harm. */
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
    // Capturing on the window, from the document's start, comes before anything that a page can stop.
    for (const type of [...Object.keys(listeners), ...PRESSES])
      window.addEventListener(type, dispatch, { capture: true, passive: PASSIVE.test(type), signal });
    // A script that has loaded may have defined custom elements. Its event doesn't reach the window.
    document.addEventListener('load', scanner.checkForSilentChange, { capture: true, signal });
  };
}
