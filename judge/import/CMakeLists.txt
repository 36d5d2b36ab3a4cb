pkg_check_modules(gumbo REQUIRED IMPORTED_TARGET gumbo)
pkg_check_modules(re2 REQUIRED IMPORTED_TARGET re2)
judge_module(import LINK judge_problem PkgConfig::gumbo PkgConfig::re2)

foreach(folder IN ITEMS conventions frames kinds)
  file(GLOB files CONFIGURE_DEPENDS apis/${folder}/*)
  judge_data(apis/${folder} ${files})
endforeach()
