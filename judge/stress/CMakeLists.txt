judge_module(stress LINK judge_grade)

#A properties_test.cpp in a problem's folder is a test program of its own.
file(GLOB properties CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/problems/*/properties_test.cpp)
foreach(file IN LISTS properties)
  cmake_path(GET file PARENT_PATH folder)
  cmake_path(GET folder FILENAME name)
  string(MAKE_C_IDENTIFIER ${name}_properties_test target)
  judge_test(${target} SOURCES ${file} LINK judge_stress)
  set_source_files_properties(${file} PROPERTIES COMPILE_DEFINITIONS JUDGE_PROBLEM_FOLDER="${folder}")
endforeach()
