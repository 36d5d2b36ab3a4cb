# A libFuzzer program for each judge/MODULE/NAME_fuzz.cpp. scripts/fuzz builds and runs them.

option(JUDGE_FUZZ "Build the libFuzzer targets; needs clang and JUDGE_SANITIZE" OFF)
if(JUDGE_FUZZ)
  if(NOT JUDGE_SANITIZE OR NOT CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    message(FATAL_ERROR "JUDGE_FUZZ needs clang and -DJUDGE_SANITIZE=ON")
  endif()
  target_compile_options(judge_options INTERFACE -fsanitize=fuzzer-no-link)
endif()

file(GLOB fuzzers CONFIGURE_DEPENDS judge/*/*_fuzz.cpp)
foreach(source IN LISTS fuzzers)
  cmake_path(GET source STEM name)
  cmake_path(GET source PARENT_PATH folder)
  cmake_path(GET folder FILENAME module)
  if(JUDGE_FUZZ)
    add_executable(${name} ${source})
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  else()
    # Never built, but listed among the compile commands for the linter.
    add_library(${name} OBJECT EXCLUDE_FROM_ALL ${source})
  endif()
  target_link_libraries(${name} PRIVATE judge_${module})
endforeach()
