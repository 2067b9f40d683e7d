# The reference cuda::offset_iterator. It brings no CCCL of its own, so that it works with whichever the user has chosen.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

# A directory of its own keeps it apart from a CCCL in the same prefix.
set(include_destination ${CMAKE_INSTALL_INCLUDEDIR}/cccl-conform)
set(package_destination ${CMAKE_INSTALL_DATADIR}/cmake/cccl-conform)

add_library(cccl-conform-offset-iterator INTERFACE)
add_library(cccl-conform::offset_iterator ALIAS cccl-conform-offset-iterator)
set_target_properties(cccl-conform-offset-iterator PROPERTIES EXPORT_NAME offset_iterator)
target_compile_features(cccl-conform-offset-iterator INTERFACE cxx_std_17)
target_include_directories(cccl-conform-offset-iterator INTERFACE
  "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/support/reference>"
  "$<INSTALL_INTERFACE:${include_destination}>")

if(CCCL_CONFORM_INSTALL)
  set(version_file "${PROJECT_BINARY_DIR}/cccl-conform-config-version.cmake")
  write_basic_package_version_file("${version_file}" COMPATIBILITY SameMinorVersion ARCH_INDEPENDENT)
  install(DIRECTORY support/reference/ DESTINATION "${include_destination}")
  install(TARGETS cccl-conform-offset-iterator EXPORT cccl-conform)
  install(EXPORT cccl-conform NAMESPACE cccl-conform:: FILE cccl-conform-config.cmake DESTINATION "${package_destination}")
  install(FILES "${version_file}" DESTINATION "${package_destination}")
endif()
