/* Takes a library's static initialisers from the loader, so that loading runs none of them. The
   host finds them in a list that ends with a null pointer. See host.cpp. */
SECTIONS {
  .judge_initialisers : ALIGN(8) {
    __judge_initialisers = .;
    KEEP(*(SORT_BY_INIT_PRIORITY(.init_array.*)))
    KEEP(*(.init_array))
    QUAD(0)
  }
}
INSERT AFTER .data;
