/** Whether the phone's style sheets apply. There nothing hovers, so a card is read by tapping it. */
export const narrow = matchMedia("(width < 900px), (height < 500px)");
