/** Each cell is a button on the page. */
export const LARGEST_BOARD = 30;
