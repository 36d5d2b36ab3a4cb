cmake_minimum_required(VERSION 3.25)
project(judge VERSION 1.0.0 LANGUAGES CXX
        DESCRIPTION "An online judge on your own machine")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2")

option(BUILD_TESTING "Build the tests" ON)
option(JUDGE_SANITIZE "Build the judge itself with ASan and UBSan" OFF)

find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(spdlog REQUIRED)
find_package(yaml-cpp REQUIRED)
pkg_check_modules(seccomp REQUIRED IMPORTED_TARGET libseccomp)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)
if(BUILD_TESTING)
  find_package(GTest REQUIRED)
  include(GoogleTest)
  enable_testing()
endif()

include(cmake/Module.cmake)

# A build folder judges the problems of its checkout.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/judge)
file(CREATE_LINK ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR}/share/judge/checkout SYMBOLIC)

add_subdirectory(generators)
file(GLOB modules CONFIGURE_DEPENDS judge/*/CMakeLists.txt)
foreach(module IN LISTS modules)
  cmake_path(GET module PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()

include(cmake/Fuzz.cmake OPTIONAL)
include(cmake/Install.cmake OPTIONAL)
