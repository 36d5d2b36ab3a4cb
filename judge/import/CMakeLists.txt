pkg_check_modules(gumbo REQUIRED IMPORTED_TARGET gumbo)
pkg_check_modules(re2 REQUIRED IMPORTED_TARGET re2)
judge_module(import LINK judge_problem PkgConfig::gumbo PkgConfig::re2)
