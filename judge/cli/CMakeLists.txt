file(GLOB command_files CONFIGURE_DEPENDS commands/*.cpp)
set(command_list "")
foreach(file IN LISTS command_files)
  cmake_path(GET file STEM name)
  string(APPEND command_list "JUDGE_COMMAND(${name}_command)\n")
endforeach()
file(CONFIGURE OUTPUT commands.inc CONTENT "${command_list}")

judge_module(cli LINK judge_report PRIVATE CLI11::CLI11)
target_include_directories(judge_cli PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
set_source_files_properties(parser.cpp PROPERTIES
                            COMPILE_DEFINITIONS JUDGE_VERSION="${PROJECT_VERSION}"
                            COMPILE_OPTIONS -O1)

add_executable(judge judge_main.cpp)
target_link_libraries(judge PRIVATE judge_cli)
