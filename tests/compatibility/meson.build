suite_sources = files('growth.c')
suite_deps = [internal_dep]

# What each release's program must be told that the build leaves out.
untrained = get_option('training') ? [] : ['untrained']
releases = {
  '1.0': untrained,
  '1.1': untrained + (get_option('present') ? [] : ['unpresented']) + (get_option('protocols') ? [] : ['unspoken']),
}

# With its own header a release's program is an old binary; with today's, it is old source.
foreach release, left_out : releases
  foreach kind, header : {'binary': include_directories(release), 'source': public_include}
    name = 'release-@0@-@1@'.format(release, kind)
    test(
      name,
      executable(name, release / 'program.c', include_directories: header, link_with: libvariantchess),
      args: [meson.current_source_dir() / release, left_out],
      suite: 'library',
      timeout: 120,
    )
  endforeach
endforeach
