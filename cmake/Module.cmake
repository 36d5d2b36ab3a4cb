# How a folder becomes a library and its tests.

set(judge_warnings -Wall -Wextra -Wno-missing-field-initializers -Werror)

add_library(judge_options INTERFACE)
target_include_directories(judge_options INTERFACE ${PROJECT_SOURCE_DIR})
# Generated inputs are the same bytes on every machine, so no fused multiply-add.
target_compile_options(judge_options INTERFACE ${judge_warnings} -ffp-contract=off)
target_link_libraries(judge_options INTERFACE fmt::fmt Threads::Threads)
if(JUDGE_SANITIZE)
  set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
  target_compile_options(judge_options INTERFACE ${sanitizers} -O1 -gline-tables-only)
  target_link_options(judge_options INTERFACE ${sanitizers})
endif()

# judge_test(NAME SOURCES file... LINK library...): a GoogleTest program that ctest runs.
function(judge_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LINK")
  if(NOT BUILD_TESTING OR NOT arg_SOURCES)
    return()
  endif()
  add_executable(${name} ${arg_SOURCES})
  target_compile_options(${name} PRIVATE -O0)
  target_compile_definitions(${name} PRIVATE JUDGE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  target_link_libraries(${name} PRIVATE judge_options ${arg_LINK} rapidcheck GTest::gmock_main)
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                       PROPERTIES TIMEOUT 600)
endfunction()

# judge_module(NAME LINK library...): the library judge_NAME from the sources under this folder,
# and the program NAME_test from its *_test.cpp. Files named *_main.cpp and *_fuzz.cpp are programs
# of their own.
function(judge_module name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "LINK")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  list(FILTER sources EXCLUDE REGEX "/generators/custom/|/sandbox/worker/|_(main|fuzz)\\.cpp$")
  set(tests ${sources})
  list(FILTER tests INCLUDE REGEX "_test\\.cpp$")
  list(FILTER sources EXCLUDE REGEX "_test\\.cpp$")

  add_library(judge_${name} STATIC ${sources})
  target_link_libraries(judge_${name} PUBLIC judge_options ${arg_LINK})
  judge_test(${name}_test SOURCES ${tests} LINK judge_${name})
endfunction()

# judge_data(FOLDER file...): files that the judge reads as it runs, put in share/judge/FOLDER.
function(judge_data folder)
  foreach(file IN LISTS ARGN)
    cmake_path(GET file FILENAME name)
    configure_file(${file} ${PROJECT_BINARY_DIR}/share/judge/${folder}/${name} COPYONLY)
  endforeach()
endfunction()
