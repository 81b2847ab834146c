suite_sources = files('growth.c')
suite_deps = [internal_dep]

# With its own header a release's program is an old binary; with today's, it is old source.
foreach release : ['1.0']
  foreach kind, header : {'binary': include_directories(release), 'source': public_include}
    name = 'release-@0@-@1@'.format(release, kind)
    test(
      name,
      executable(name, release / 'program.c', include_directories: header, link_with: libvariantchess),
      args: [meson.current_source_dir() / release, get_option('training') ? [] : 'untrained'],
      suite: 'library',
      timeout: 120,
    )
  endforeach
endforeach
