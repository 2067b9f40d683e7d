cmake_minimum_required(VERSION 3.21)

file(STRINGS pyproject.toml version_line REGEX "^version = ")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version_line}")
project(cccl-conform VERSION ${version} LANGUAGES CXX)

option(CCCL_CONFORM_CHECKS "Build the runner, and add the check targets and CTest tests" ON)
option(CCCL_CONFORM_INSTALL "Install the reference cuda::offset_iterator" ${PROJECT_IS_TOP_LEVEL})

include(${CMAKE_CURRENT_LIST_DIR}/cmake/reference.cmake)
if(CCCL_CONFORM_CHECKS)
  enable_testing()
  include(${CMAKE_CURRENT_LIST_DIR}/cmake/checks.cmake)
endif()
