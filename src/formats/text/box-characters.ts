/** The characters that draw lines, by their set of arms: north is bit 0, and on clockwise. The light one is first. */
export const BOX_CHARACTERS =
  " ;╵╹;╶╺;└┗╚╰╘╙;╷╻;│┃║|¦;┌┏╔╭╒╓;├┣╠╞╟;╴╸;┘┛╝╯╛╜;─━═-=—–;┴┻╩╧╨;┐┓╗╮╕╖;┤┫╣╡╢;┬┳╦╤╥;┼╋╬╪╫".split(";");
