/** Two presses this close together are one, as in a double click. */
export const DOUBLE_PRESS_MS = 500;

const CONTROL = 'button, summary, a, input, select, textarea, label';
const TEXT_FIELD = 'textarea, input:not([type=checkbox], [type=radio])';

const controlOf = ({ target }: Event): Element | null => (target instanceof Element ? target.closest(CONTROL) : null);

function ignore(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function guardClicks(): void {
  let first: EventTarget | null = null;
  function clicked(event: MouseEvent): void {
    const control = controlOf(event);
    // A label passes its click on to its field.
    const target = (control instanceof HTMLLabelElement && control.control) || control;
    if (event.detail <= 1) first = target;
    else if (target?.matches('button') ? !target.matches('[data-repeats]') : target && target !== first) ignore(event);
  }
  window.addEventListener('click', clicked, { capture: true });
}

function guardKeys(): void {
  let keyBeganOn: Element | null = null;
  let lastPress: { key: string; at: number } | null = null;
  function pressed(event: KeyboardEvent): void {
    const { key, repeat, timeStamp, isComposing } = event;
    const control = controlOf(event);
    const typing = control?.matches(TEXT_FIELD) === true;
    if (!repeat) keyBeganOn = control;
    const presses =
      control !== null &&
      !isComposing &&
      !control.matches('[data-repeats]') &&
      (key === 'Enter' || (key === ' ' && control.matches('button')));
    const again = repeat
      ? (presses && !control.matches('textarea')) || (typing && key !== 'Tab' && control !== keyBeganOn)
      : lastPress?.key === key && timeStamp - lastPress.at < DOUBLE_PRESS_MS;
    if (again) ignore(event);
    else lastPress = presses ? { key, at: timeStamp } : null;
  }
  window.addEventListener('keydown', pressed, { capture: true });
  const forget = (): void => {
    lastPress = null;
  };
  for (const type of ['input', 'pointerdown']) window.addEventListener(type, forget, { capture: true });
}

/**
 * Makes a double click, a double Enter and a held key act once, in the whole window. The later presses would repeat
 * the action, or land on whatever the first one brought up. A button with `data-repeats` takes every press.
 */
export function actOnce(): void {
  guardClicks();
  guardKeys();
}
