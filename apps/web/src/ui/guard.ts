/** Longer than a double tap, and about what it takes to notice a change. */
const SETTLE_MS = 600;

const CONTROLS = 'button:not([data-repeats]), a.button';

interface Look {
  readonly meaning: string;
  readonly box: DOMRect;
}

const looks = new WeakMap<Element, Look>();
const timers = new WeakMap<Element, number>();

const release = (control: Element): void => control.removeAttribute('aria-disabled');

function hold(control: Element): void {
  control.setAttribute('aria-disabled', 'true');
  clearTimeout(timers.get(control));
  timers.set(control, setTimeout(release, SETTLE_MS, control));
}

const lookOf = (control: Element): Look => ({
  meaning: [
    control.closest('[data-scene]')?.getAttribute('data-scene'),
    control.textContent,
    ...['aria-label', 'aria-pressed', 'disabled'].map((name) => control.getAttribute(name)),
  ].join('\n'),
  box: control.getBoundingClientRect(),
});

/** After a smaller move, a finger that was aimed at the control still lands on it. */
const differ = ({ meaning, box }: Look, now: Look): boolean =>
  meaning !== now.meaning ||
  Math.abs(box.x - now.box.x) > now.box.width / 2 ||
  Math.abs(box.y - now.box.y) > now.box.height / 2;

function survey(changed?: (control: Element) => void): void {
  for (const control of document.querySelectorAll(CONTROLS)) {
    const [before, now] = [looks.get(control), lookOf(control)];
    looks.set(control, now);
    if (!before || differ(before, now)) changed?.(control);
  }
}

/**
 * No button acts before its user can have seen it. One that has just appeared, moved, changed its words or been pressed
 * ignores presses for a moment, and so does every button inside an element whose `data-scene` has just changed.
 * A button that is meant to be pressed again and again opts out with `data-repeats`.
 */
export function guardControls(): void {
  new MutationObserver(() => survey(hold)).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ['data-scene', 'data-tab', 'aria-label', 'aria-pressed', 'disabled', 'open'],
  });
  // These moves are the user's own doing.
  for (const type of ['scroll', 'resize']) addEventListener(type, () => survey(), true);
  // Whoever fills a form in has seen it.
  let filled: HTMLFormElement | null = null;
  addEventListener('input', ({ target }) => {
    filled = (target as HTMLInputElement).form;
    filled?.querySelectorAll(CONTROLS).forEach(release);
  });
  addEventListener(
    'click',
    (event) => {
      const control = (event.target as Element).closest(CONTROLS);
      if (!control) return;
      // Enter is not aimed, so it sends what was typed wherever the button has gone since. It comes as a click of no `detail`.
      const entered = event.detail === 0 && filled?.contains(control);
      if (control.hasAttribute('aria-disabled') && !entered) {
        event.preventDefault();
        event.stopImmediatePropagation();
        return;
      }
      filled = null;
      // A button of a dialog or a toast is about to uncover the page.
      if (control.closest('dialog, .toast')) document.querySelectorAll(CONTROLS).forEach(hold);
      else hold(control);
    },
    true,
  );
}
