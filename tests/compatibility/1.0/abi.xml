<abi-corpus version='2.1' soname='libvariantchess.so.1'>
  <elf-function-symbols>
    <elf-symbol name='vc_catalog_count' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_catalog_define' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_catalog_free' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_catalog_line' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_catalog_name' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_catalog_new' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_catalog_set' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_catalog_variant' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_attackers' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_board' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_checked_kings' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_checks_remaining' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_clock' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_copy' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_declare' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_fen' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_find_move' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_free' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_from_fen' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_from_setup' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_from_start' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_get' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_hand' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_history' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_key' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_legal_moves' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_legal_moves_from' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_living_allies' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_move_effects' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_move_number' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_move_text' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_new' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_outcome' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_parse_move' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_pass' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_perft' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_piece' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_play' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_play_text' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_restore' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_retract' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_save' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_set' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_set_time_control' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_sfen' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_spend_time' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_start_fen' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_start_number' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_time_control' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_turn' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_undo' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_variant' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_level_parse' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_mark_name' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_match_add_opening' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_match_endings' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_match_free' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_match_new' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_match_run' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_match_set' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_match_set_player' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_match_set_searcher' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_match_set_time_control' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_match_standing' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_match_stop' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_move_kind_name' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_move_path' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_move_split' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_move_text' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_network_builtin' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_network_free' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_network_load' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_network_save' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_network_variant_name' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_reader_free' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_reader_from_callback' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_reader_from_memory' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_reader_next' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_reader_set' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_reader_set_variant' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_reason_name' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_record_add' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_record_children' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_record_clock' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_record_comment' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_record_delete' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_record_end' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_record_free' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_record_from_game' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_record_game' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_record_move' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_record_nags' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_record_parent' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_record_pgn' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_record_promote' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_record_set_clock' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_record_set_comment' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_record_set_nags' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_record_set_tag' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_record_tag' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_record_tag_count' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_record_tag_name' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_result_name' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_review_annotate' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_review_move' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_searcher_clear' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_searcher_evaluate' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_searcher_free' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_searcher_get' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_searcher_line' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_searcher_line_count' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_searcher_network' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_searcher_new' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_searcher_on_progress' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_searcher_restrict' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_searcher_result' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_searcher_run' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_searcher_set' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_searcher_set_network' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_searcher_start' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_searcher_step' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_searcher_stop' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_selfplay_free' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_selfplay_new' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_selfplay_positions' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_selfplay_resume' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_selfplay_set' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_selfplay_set_network' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_selfplay_step' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_setup_faults' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_setup_fen' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_setup_free' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_setup_get' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_setup_hand' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_setup_new' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_setup_piece' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_setup_read_fen' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_setup_rights' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_setup_set' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_setup_set_hand' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_setup_set_piece' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_setup_set_rights' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_status_message' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_trainer_add_shard' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_trainer_free' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_trainer_network' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_trainer_new' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_trainer_set' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_trainer_set_network' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_trainer_standing' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_trainer_step' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_variant_definition' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_variant_free' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_variant_get' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_variant_name' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_variant_new' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_variant_parse_square' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_variant_piece_movement' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_variant_piece_name' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_variant_piece_symbol' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_variant_region_name' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_variant_region_squares' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_variant_seat_direction' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_variant_seat_name' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_variant_seat_team' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_variant_square_name' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_variant_title' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_version' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
  </elf-function-symbols>
  <abi-instr address-size='64' path='basics.c' language='LANG_C11'>
    <function-decl name='vc_version' mangled-name='vc_version' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_version@@VARIANTCHESS_1.0'>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='vc_status_message' mangled-name='vc_status_message' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_status_message@@VARIANTCHESS_1.0'>
      <parameter type-id='b7351eda'/>
      <return type-id='80f4b756'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='catalog.c' language='LANG_C11'>
    <pointer-type-def type-id='e7f0fce7' size-in-bits='64' id='35090d5c'/>
    <pointer-type-def type-id='35090d5c' size-in-bits='64' id='f34030c2'/>
    <pointer-type-def type-id='423ca039' size-in-bits='64' id='9c4efb2a'/>
    <pointer-type-def type-id='9c4efb2a' size-in-bits='64' id='10552100'/>
    <function-decl name='vc_catalog_new' mangled-name='vc_catalog_new' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_catalog_new@@VARIANTCHESS_1.0'>
      <parameter type-id='6384f435'/>
      <parameter type-id='f34030c2'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_catalog_free' mangled-name='vc_catalog_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_catalog_free@@VARIANTCHESS_1.0'>
      <parameter type-id='35090d5c'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='vc_catalog_set' mangled-name='vc_catalog_set' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_catalog_set@@VARIANTCHESS_1.0'>
      <parameter type-id='35090d5c'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_catalog_define' mangled-name='vc_catalog_define' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_catalog_define@@VARIANTCHESS_1.0'>
      <parameter type-id='35090d5c'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_catalog_count' mangled-name='vc_catalog_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_catalog_count@@VARIANTCHESS_1.0'>
      <parameter type-id='d2f8b2c7'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='vc_catalog_name' mangled-name='vc_catalog_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_catalog_name@@VARIANTCHESS_1.0'>
      <parameter type-id='d2f8b2c7'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='vc_catalog_line' mangled-name='vc_catalog_line' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_catalog_line@@VARIANTCHESS_1.0'>
      <parameter type-id='d2f8b2c7'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='vc_catalog_variant' mangled-name='vc_catalog_variant' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_catalog_variant@@VARIANTCHESS_1.0'>
      <parameter type-id='d2f8b2c7'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='10552100'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='game.c' language='LANG_C11'>
    <type-decl name='char' size-in-bits='8' id='a84c031d'/>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='3840' id='9e5ac9b5'>
      <subrange length='480' type-id='f0981eeb' id='a9bb354d'/>
    </array-type-def>
    <type-decl name='int' size-in-bits='32' id='95e97e5e'/>
    <type-decl name='long int' size-in-bits='64' id='95e97e5f'/>
    <class-decl name='vc_error' size-in-bits='4096' is-struct='yes' visibility='default' id='48e0b683'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='status' type-id='b7351eda' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='detail' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='from' type-id='736a22b7' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='to' type-id='736a22b7' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='square' type-id='736a22b7' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='column' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='line' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='message' type-id='9e5ac9b5' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='__int32_t' type-id='95e97e5e' id='33f57a65'/>
    <typedef-decl name='__int64_t' type-id='95e97e5f' id='0c9942d2'/>
    <typedef-decl name='__uint64_t' type-id='f0981eeb' id='8910171f'/>
    <typedef-decl name='int32_t' type-id='33f57a65' id='3ff5601b'/>
    <typedef-decl name='int64_t' type-id='0c9942d2' id='9da381c4'/>
    <typedef-decl name='uint64_t' type-id='8910171f' id='9c313c2d'/>
    <typedef-decl name='vc_error' type-id='48e0b683' id='1fdd7d1e'/>
    <typedef-decl name='vc_game' type-id='d9f81079' id='77af98ca'/>
    <typedef-decl name='vc_move' type-id='9c313c2d' id='a17a1ca5'/>
    <typedef-decl name='vc_square' type-id='3ff5601b' id='736a22b7'/>
    <typedef-decl name='vc_status' type-id='3ff5601b' id='b7351eda'/>
    <typedef-decl name='vc_variant' type-id='63d8a0bc' id='423ca039'/>
    <type-decl name='unsigned long int' size-in-bits='64' id='f0981eeb'/>
    <qualified-type-def type-id='a84c031d' const='yes' id='9b45d938'/>
    <pointer-type-def type-id='9b45d938' size-in-bits='64' id='80f4b756'/>
    <qualified-type-def type-id='77af98ca' const='yes' id='c6fd127a'/>
    <pointer-type-def type-id='c6fd127a' size-in-bits='64' id='9063d3f0'/>
    <qualified-type-def type-id='423ca039' const='yes' id='2c25d369'/>
    <pointer-type-def type-id='2c25d369' size-in-bits='64' id='c28b9279'/>
    <pointer-type-def type-id='1fdd7d1e' size-in-bits='64' id='25e40443'/>
    <pointer-type-def type-id='77af98ca' size-in-bits='64' id='fbb68911'/>
    <pointer-type-def type-id='fbb68911' size-in-bits='64' id='7b5a07e1'/>
    <pointer-type-def type-id='a17a1ca5' size-in-bits='64' id='0343d150'/>
    <type-decl name='void' id='48b5725f'/>
    <function-decl name='vc_game_new' mangled-name='vc_game_new' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_game_new@@VARIANTCHESS_1.0'>
      <parameter type-id='c28b9279'/>
      <parameter type-id='9c313c2d'/>
      <parameter type-id='7b5a07e1'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_game_from_start' mangled-name='vc_game_from_start' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_game_from_start@@VARIANTCHESS_1.0'>
      <parameter type-id='c28b9279'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='7b5a07e1'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_game_from_fen' mangled-name='vc_game_from_fen' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_game_from_fen@@VARIANTCHESS_1.0'>
      <parameter type-id='c28b9279'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='7b5a07e1'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_game_copy' mangled-name='vc_game_copy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_game_copy@@VARIANTCHESS_1.0'>
      <parameter type-id='9063d3f0'/>
      <parameter type-id='7b5a07e1'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_game_free' mangled-name='vc_game_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_game_free@@VARIANTCHESS_1.0'>
      <parameter type-id='fbb68911'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='vc_game_variant' mangled-name='vc_game_variant' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_game_variant@@VARIANTCHESS_1.0'>
      <parameter type-id='9063d3f0'/>
      <return type-id='c28b9279'/>
    </function-decl>
    <function-decl name='vc_game_set' mangled-name='vc_game_set' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_game_set@@VARIANTCHESS_1.0'>
      <parameter type-id='fbb68911'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_game_get' mangled-name='vc_game_get' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_game_get@@VARIANTCHESS_1.0'>
      <parameter type-id='9063d3f0'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='vc_game_start_number' mangled-name='vc_game_start_number' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_game_start_number@@VARIANTCHESS_1.0'>
      <parameter type-id='9063d3f0'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='vc_game_play' mangled-name='vc_game_play' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_game_play@@VARIANTCHESS_1.0'>
      <parameter type-id='fbb68911'/>
      <parameter type-id='a17a1ca5'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_game_play_text' mangled-name='vc_game_play_text' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_game_play_text@@VARIANTCHESS_1.0'>
      <parameter type-id='fbb68911'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_game_pass' mangled-name='vc_game_pass' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_game_pass@@VARIANTCHESS_1.0'>
      <parameter type-id='fbb68911'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_game_undo' mangled-name='vc_game_undo' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_game_undo@@VARIANTCHESS_1.0'>
      <parameter type-id='fbb68911'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_game_history' mangled-name='vc_game_history' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_game_history@@VARIANTCHESS_1.0'>
      <parameter type-id='9063d3f0'/>
      <parameter type-id='0343d150'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <class-decl name='vc_game' is-struct='yes' visibility='default' is-declaration-only='yes' id='d9f81079'/>
    <class-decl name='vc_variant' is-struct='yes' visibility='default' is-declaration-only='yes' id='63d8a0bc'/>
  </abi-instr>
  <abi-instr address-size='64' path='legal.c' language='LANG_C11'>
    <class-decl name='vc_effect' size-in-bits='160' is-struct='yes' visibility='default' id='5bdcb57e'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='kind' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='piece' type-id='4a495172' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='becomes' type-id='4a495172' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='from' type-id='736a22b7' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='to' type-id='736a22b7' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='vc_effect' type-id='5bdcb57e' id='9aece689'/>
    <typedef-decl name='vc_piece' type-id='3ff5601b' id='4a495172'/>
    <pointer-type-def type-id='a84c031d' size-in-bits='64' id='26a90f95'/>
    <pointer-type-def type-id='9c313c2d' size-in-bits='64' id='5d6479ae'/>
    <pointer-type-def type-id='9aece689' size-in-bits='64' id='c893b954'/>
    <function-decl name='vc_game_legal_moves' mangled-name='vc_game_legal_moves' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_game_legal_moves@@VARIANTCHESS_1.0'>
      <parameter type-id='9063d3f0'/>
      <parameter type-id='0343d150'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='vc_game_legal_moves_from' mangled-name='vc_game_legal_moves_from' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_game_legal_moves_from@@VARIANTCHESS_1.0'>
      <parameter type-id='9063d3f0'/>
      <parameter type-id='736a22b7'/>
      <parameter type-id='0343d150'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='vc_game_find_move' mangled-name='vc_game_find_move' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_game_find_move@@VARIANTCHESS_1.0'>
      <parameter type-id='9063d3f0'/>
      <parameter type-id='736a22b7'/>
      <parameter type-id='736a22b7'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='0343d150'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_game_parse_move' mangled-name='vc_game_parse_move' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_game_parse_move@@VARIANTCHESS_1.0'>
      <parameter type-id='9063d3f0'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='0343d150'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_game_move_text' mangled-name='vc_game_move_text' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_game_move_text@@VARIANTCHESS_1.0'>
      <parameter type-id='9063d3f0'/>
      <parameter type-id='a17a1ca5'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='26a90f95'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='vc_game_move_effects' mangled-name='vc_game_move_effects' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_game_move_effects@@VARIANTCHESS_1.0'>
      <parameter type-id='9063d3f0'/>
      <parameter type-id='a17a1ca5'/>
      <parameter type-id='c893b954'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='vc_game_perft' mangled-name='vc_game_perft' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_game_perft@@VARIANTCHESS_1.0'>
      <parameter type-id='9063d3f0'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='5d6479ae'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='match.c' language='LANG_C11'>
    <type-decl name='double' size-in-bits='64' id='a0eb0f08'/>
    <class-decl name='vc_match_report' size-in-bits='704' is-struct='yes' visibility='default' id='f91285d7'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='wins' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='draws' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='losses' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='white_wins' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='verdict' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='plies' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='score' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='score_low' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='score_high' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='elo' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='elo_low' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='elo_high' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='log_likelihood' type-id='a0eb0f08' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='vc_game_callback' type-id='6df2af10' id='91c7c098'/>
    <typedef-decl name='vc_match' type-id='b1c6fa3c' id='70c9a1e9'/>
    <typedef-decl name='vc_match_report' type-id='f91285d7' id='b1062eb8'/>
    <typedef-decl name='vc_player_callback' type-id='fde2c472' id='29c95a69'/>
    <qualified-type-def type-id='70c9a1e9' const='yes' id='ad6eb159'/>
    <pointer-type-def type-id='ad6eb159' size-in-bits='64' id='78415809'/>
    <pointer-type-def type-id='532c11fe' size-in-bits='64' id='6df2af10'/>
    <pointer-type-def type-id='d6b14a08' size-in-bits='64' id='fde2c472'/>
    <pointer-type-def type-id='70c9a1e9' size-in-bits='64' id='a635102a'/>
    <pointer-type-def type-id='a635102a' size-in-bits='64' id='a5883000'/>
    <pointer-type-def type-id='b1062eb8' size-in-bits='64' id='83ee11ff'/>
    <class-decl name='vc_searcher' is-struct='yes' visibility='default' is-declaration-only='yes' id='329ed760'/>
    <function-decl name='vc_match_new' mangled-name='vc_match_new' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_match_new@@VARIANTCHESS_1.0'>
      <parameter type-id='c28b9279'/>
      <parameter type-id='a5883000'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_match_free' mangled-name='vc_match_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_match_free@@VARIANTCHESS_1.0'>
      <parameter type-id='a635102a'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='vc_match_set' mangled-name='vc_match_set' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_match_set@@VARIANTCHESS_1.0'>
      <parameter type-id='a635102a'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_match_set_time_control' mangled-name='vc_match_set_time_control' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_match_set_time_control@@VARIANTCHESS_1.0'>
      <parameter type-id='a635102a'/>
      <parameter type-id='20acd86f'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_match_set_searcher' mangled-name='vc_match_set_searcher' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_match_set_searcher@@VARIANTCHESS_1.0'>
      <parameter type-id='a635102a'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='87aebf6b'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_match_set_player' mangled-name='vc_match_set_player' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_match_set_player@@VARIANTCHESS_1.0'>
      <parameter type-id='a635102a'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='29c95a69'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_match_add_opening' mangled-name='vc_match_add_opening' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_match_add_opening@@VARIANTCHESS_1.0'>
      <parameter type-id='a635102a'/>
      <parameter type-id='9063d3f0'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_match_run' mangled-name='vc_match_run' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_match_run@@VARIANTCHESS_1.0'>
      <parameter type-id='a635102a'/>
      <parameter type-id='91c7c098'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_match_stop' mangled-name='vc_match_stop' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_match_stop@@VARIANTCHESS_1.0'>
      <parameter type-id='a635102a'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_match_standing' mangled-name='vc_match_standing' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_match_standing@@VARIANTCHESS_1.0'>
      <parameter type-id='78415809'/>
      <parameter type-id='83ee11ff'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_match_endings' mangled-name='vc_match_endings' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_match_endings@@VARIANTCHESS_1.0'>
      <parameter type-id='78415809'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <class-decl name='vc_match' is-struct='yes' visibility='default' is-declaration-only='yes' id='b1c6fa3c'/>
    <function-type size-in-bits='64' id='532c11fe'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='78415809'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='9063d3f0'/>
      <return type-id='3ff5601b'/>
    </function-type>
    <function-type size-in-bits='64' id='d6b14a08'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='9063d3f0'/>
      <parameter type-id='a4f9721d'/>
      <return type-id='3ff5601b'/>
    </function-type>
  </abi-instr>
  <abi-instr address-size='64' path='move.c' language='LANG_C11'>
    <class-decl name='vc_move_parts' size-in-bits='256' is-struct='yes' visibility='default' id='43e8870b'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='from' type-id='736a22b7' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='to' type-id='736a22b7' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='rook' type-id='736a22b7' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='promotion' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='drop' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='kind' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='emulated' type-id='3ff5601b' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='__uint32_t' type-id='f0981eec' id='62f1140c'/>
    <typedef-decl name='uint32_t' type-id='62f1140c' id='8f92235e'/>
    <typedef-decl name='vc_move_parts' type-id='43e8870b' id='868a763c'/>
    <type-decl name='unsigned int' size-in-bits='32' id='f0981eec'/>
    <pointer-type-def type-id='868a763c' size-in-bits='64' id='d8eedfdb'/>
    <pointer-type-def type-id='736a22b7' size-in-bits='64' id='00df60a2'/>
    <function-decl name='vc_move_split' mangled-name='vc_move_split' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_move_split@@VARIANTCHESS_1.0'>
      <parameter type-id='c28b9279'/>
      <parameter type-id='a17a1ca5'/>
      <parameter type-id='d8eedfdb'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_move_path' mangled-name='vc_move_path' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_move_path@@VARIANTCHESS_1.0'>
      <parameter type-id='c28b9279'/>
      <parameter type-id='a17a1ca5'/>
      <parameter type-id='00df60a2'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='vc_move_text' mangled-name='vc_move_text' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_move_text@@VARIANTCHESS_1.0'>
      <parameter type-id='c28b9279'/>
      <parameter type-id='a17a1ca5'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='26a90f95'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='vc_move_kind_name' mangled-name='vc_move_kind_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_move_kind_name@@VARIANTCHESS_1.0'>
      <parameter type-id='3ff5601b'/>
      <return type-id='80f4b756'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='network.c' language='LANG_C11'>
    <pointer-type-def type-id='fa1d3dbe' size-in-bits='64' id='caa09de3'/>
    <pointer-type-def type-id='caa09de3' size-in-bits='64' id='c3d8636b'/>
    <function-decl name='vc_network_load' mangled-name='vc_network_load' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_network_load@@VARIANTCHESS_1.0'>
      <parameter type-id='6384f435'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='c3d8636b'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_network_builtin' mangled-name='vc_network_builtin' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_network_builtin@@VARIANTCHESS_1.0'>
      <parameter type-id='c28b9279'/>
      <parameter type-id='c3d8636b'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_network_free' mangled-name='vc_network_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_network_free@@VARIANTCHESS_1.0'>
      <parameter type-id='caa09de3'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='vc_network_variant_name' mangled-name='vc_network_variant_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_network_variant_name@@VARIANTCHESS_1.0'>
      <parameter type-id='1c68a88c'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='vc_network_save' mangled-name='vc_network_save' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_network_save@@VARIANTCHESS_1.0'>
      <parameter type-id='1c68a88c'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='outcome.c' language='LANG_C11'>
    <class-decl name='vc_clock' size-in-bits='192' is-struct='yes' visibility='default' id='afcbf79f'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='moves_to_go' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='remaining' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='until_flag' type-id='9da381c4' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='vc_outcome' size-in-bits='128' is-struct='yes' visibility='default' id='14c08a29'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='result' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='reason' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='claimable' type-id='3ff5601b' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='vc_time_control' size-in-bits='320' is-struct='yes' visibility='default' id='f6939218'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='moves_per_period' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='base' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='increment' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='delay' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='byoyomi' type-id='9da381c4' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='vc_clock' type-id='afcbf79f' id='e28c0cee'/>
    <typedef-decl name='vc_outcome' type-id='14c08a29' id='e4c5ff7c'/>
    <typedef-decl name='vc_time_control' type-id='f6939218' id='811099ef'/>
    <qualified-type-def type-id='811099ef' const='yes' id='90c8871f'/>
    <pointer-type-def type-id='90c8871f' size-in-bits='64' id='20acd86f'/>
    <pointer-type-def type-id='e28c0cee' size-in-bits='64' id='a347e307'/>
    <pointer-type-def type-id='e4c5ff7c' size-in-bits='64' id='57ba0af1'/>
    <pointer-type-def type-id='811099ef' size-in-bits='64' id='9f3d057e'/>
    <function-decl name='vc_game_outcome' mangled-name='vc_game_outcome' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_game_outcome@@VARIANTCHESS_1.0'>
      <parameter type-id='9063d3f0'/>
      <parameter type-id='57ba0af1'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_game_declare' mangled-name='vc_game_declare' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_game_declare@@VARIANTCHESS_1.0'>
      <parameter type-id='fbb68911'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_game_retract' mangled-name='vc_game_retract' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_game_retract@@VARIANTCHESS_1.0'>
      <parameter type-id='fbb68911'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_game_set_time_control' mangled-name='vc_game_set_time_control' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_game_set_time_control@@VARIANTCHESS_1.0'>
      <parameter type-id='fbb68911'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='20acd86f'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_game_time_control' mangled-name='vc_game_time_control' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_game_time_control@@VARIANTCHESS_1.0'>
      <parameter type-id='9063d3f0'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='9f3d057e'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_game_spend_time' mangled-name='vc_game_spend_time' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_game_spend_time@@VARIANTCHESS_1.0'>
      <parameter type-id='fbb68911'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_game_clock' mangled-name='vc_game_clock' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_game_clock@@VARIANTCHESS_1.0'>
      <parameter type-id='9063d3f0'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='a347e307'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_result_name' mangled-name='vc_result_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_result_name@@VARIANTCHESS_1.0'>
      <parameter type-id='3ff5601b'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='vc_reason_name' mangled-name='vc_reason_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_reason_name@@VARIANTCHESS_1.0'>
      <parameter type-id='3ff5601b'/>
      <return type-id='80f4b756'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='position.c' language='LANG_C11'>
    <pointer-type-def type-id='3ff5601b' size-in-bits='64' id='4aafb922'/>
    <pointer-type-def type-id='4a495172' size-in-bits='64' id='a88cef3b'/>
    <function-decl name='vc_game_start_fen' mangled-name='vc_game_start_fen' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_game_start_fen@@VARIANTCHESS_1.0'>
      <parameter type-id='9063d3f0'/>
      <parameter type-id='26a90f95'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='vc_game_fen' mangled-name='vc_game_fen' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_game_fen@@VARIANTCHESS_1.0'>
      <parameter type-id='9063d3f0'/>
      <parameter type-id='26a90f95'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='vc_game_sfen' mangled-name='vc_game_sfen' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_game_sfen@@VARIANTCHESS_1.0'>
      <parameter type-id='9063d3f0'/>
      <parameter type-id='26a90f95'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='vc_game_key' mangled-name='vc_game_key' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_game_key@@VARIANTCHESS_1.0'>
      <parameter type-id='9063d3f0'/>
      <parameter type-id='5d6479ae'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_game_turn' mangled-name='vc_game_turn' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_game_turn@@VARIANTCHESS_1.0'>
      <parameter type-id='9063d3f0'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='vc_game_move_number' mangled-name='vc_game_move_number' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_game_move_number@@VARIANTCHESS_1.0'>
      <parameter type-id='9063d3f0'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='vc_game_piece' mangled-name='vc_game_piece' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_game_piece@@VARIANTCHESS_1.0'>
      <parameter type-id='9063d3f0'/>
      <parameter type-id='736a22b7'/>
      <return type-id='4a495172'/>
    </function-decl>
    <function-decl name='vc_game_board' mangled-name='vc_game_board' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_game_board@@VARIANTCHESS_1.0'>
      <parameter type-id='9063d3f0'/>
      <parameter type-id='a88cef3b'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='vc_game_hand' mangled-name='vc_game_hand' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_game_hand@@VARIANTCHESS_1.0'>
      <parameter type-id='9063d3f0'/>
      <parameter type-id='4a495172'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='vc_game_checked_kings' mangled-name='vc_game_checked_kings' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_game_checked_kings@@VARIANTCHESS_1.0'>
      <parameter type-id='9063d3f0'/>
      <parameter type-id='00df60a2'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='vc_game_checks_remaining' mangled-name='vc_game_checks_remaining' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_game_checks_remaining@@VARIANTCHESS_1.0'>
      <parameter type-id='9063d3f0'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='vc_game_living_allies' mangled-name='vc_game_living_allies' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_game_living_allies@@VARIANTCHESS_1.0'>
      <parameter type-id='9063d3f0'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='4aafb922'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='vc_game_attackers' mangled-name='vc_game_attackers' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_game_attackers@@VARIANTCHESS_1.0'>
      <parameter type-id='9063d3f0'/>
      <parameter type-id='736a22b7'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='00df60a2'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='reader.c' language='LANG_C11'>
    <typedef-decl name='size_t' type-id='f0981eeb' id='b59d7dce'/>
    <typedef-decl name='vc_catalog' type-id='7868a776' id='e7f0fce7'/>
    <typedef-decl name='vc_read_callback' type-id='fc116bb0' id='541583ba'/>
    <typedef-decl name='vc_reader' type-id='f816d8c4' id='ef74f61b'/>
    <typedef-decl name='vc_record' type-id='1d1b9c3a' id='d3639aad'/>
    <qualified-type-def type-id='e7f0fce7' const='yes' id='f0551a57'/>
    <pointer-type-def type-id='f0551a57' size-in-bits='64' id='d2f8b2c7'/>
    <pointer-type-def type-id='7e872986' size-in-bits='64' id='fc116bb0'/>
    <pointer-type-def type-id='ef74f61b' size-in-bits='64' id='7a8cb1e2'/>
    <pointer-type-def type-id='7a8cb1e2' size-in-bits='64' id='b37bddd8'/>
    <pointer-type-def type-id='d3639aad' size-in-bits='64' id='6f9c7998'/>
    <pointer-type-def type-id='6f9c7998' size-in-bits='64' id='65539336'/>
    <pointer-type-def type-id='48b5725f' size-in-bits='64' id='eaa32e2f'/>
    <function-decl name='vc_reader_from_memory' mangled-name='vc_reader_from_memory' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_reader_from_memory@@VARIANTCHESS_1.0'>
      <parameter type-id='d2f8b2c7'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='b37bddd8'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_reader_from_callback' mangled-name='vc_reader_from_callback' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_reader_from_callback@@VARIANTCHESS_1.0'>
      <parameter type-id='d2f8b2c7'/>
      <parameter type-id='541583ba'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b37bddd8'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_reader_free' mangled-name='vc_reader_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_reader_free@@VARIANTCHESS_1.0'>
      <parameter type-id='7a8cb1e2'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='vc_reader_set' mangled-name='vc_reader_set' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_reader_set@@VARIANTCHESS_1.0'>
      <parameter type-id='7a8cb1e2'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_reader_set_variant' mangled-name='vc_reader_set_variant' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_reader_set_variant@@VARIANTCHESS_1.0'>
      <parameter type-id='7a8cb1e2'/>
      <parameter type-id='c28b9279'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_reader_next' mangled-name='vc_reader_next' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_reader_next@@VARIANTCHESS_1.0'>
      <parameter type-id='7a8cb1e2'/>
      <parameter type-id='65539336'/>
      <parameter type-id='25e40443'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <class-decl name='vc_reader' is-struct='yes' visibility='default' is-declaration-only='yes' id='f816d8c4'/>
    <class-decl name='vc_record' is-struct='yes' visibility='default' is-declaration-only='yes' id='1d1b9c3a'/>
    <class-decl name='vc_catalog' is-struct='yes' visibility='default' is-declaration-only='yes' id='7868a776'/>
    <function-type size-in-bits='64' id='7e872986'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-type>
  </abi-instr>
  <abi-instr address-size='64' path='record.c' language='LANG_C11'>
    <typedef-decl name='vc_node' type-id='3ff5601b' id='3d268344'/>
    <qualified-type-def type-id='3ff5601b' const='yes' id='922df12b'/>
    <pointer-type-def type-id='922df12b' size-in-bits='64' id='1f526493'/>
    <qualified-type-def type-id='d3639aad' const='yes' id='20784e9d'/>
    <pointer-type-def type-id='20784e9d' size-in-bits='64' id='d463ea15'/>
    <pointer-type-def type-id='3d268344' size-in-bits='64' id='0ef171ab'/>
    <function-decl name='vc_record_from_game' mangled-name='vc_record_from_game' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_record_from_game@@VARIANTCHESS_1.0'>
      <parameter type-id='9063d3f0'/>
      <parameter type-id='65539336'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_record_free' mangled-name='vc_record_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_record_free@@VARIANTCHESS_1.0'>
      <parameter type-id='6f9c7998'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='vc_record_pgn' mangled-name='vc_record_pgn' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_record_pgn@@VARIANTCHESS_1.0'>
      <parameter type-id='d463ea15'/>
      <parameter type-id='26a90f95'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='vc_record_game' mangled-name='vc_record_game' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_record_game@@VARIANTCHESS_1.0'>
      <parameter type-id='d463ea15'/>
      <parameter type-id='3d268344'/>
      <parameter type-id='7b5a07e1'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_record_tag_count' mangled-name='vc_record_tag_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_record_tag_count@@VARIANTCHESS_1.0'>
      <parameter type-id='d463ea15'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='vc_record_tag_name' mangled-name='vc_record_tag_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_record_tag_name@@VARIANTCHESS_1.0'>
      <parameter type-id='d463ea15'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='vc_record_tag' mangled-name='vc_record_tag' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_record_tag@@VARIANTCHESS_1.0'>
      <parameter type-id='d463ea15'/>
      <parameter type-id='80f4b756'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='vc_record_set_tag' mangled-name='vc_record_set_tag' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_record_set_tag@@VARIANTCHESS_1.0'>
      <parameter type-id='6f9c7998'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_record_end' mangled-name='vc_record_end' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_record_end@@VARIANTCHESS_1.0'>
      <parameter type-id='d463ea15'/>
      <return type-id='3d268344'/>
    </function-decl>
    <function-decl name='vc_record_parent' mangled-name='vc_record_parent' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_record_parent@@VARIANTCHESS_1.0'>
      <parameter type-id='d463ea15'/>
      <parameter type-id='3d268344'/>
      <return type-id='3d268344'/>
    </function-decl>
    <function-decl name='vc_record_children' mangled-name='vc_record_children' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_record_children@@VARIANTCHESS_1.0'>
      <parameter type-id='d463ea15'/>
      <parameter type-id='3d268344'/>
      <parameter type-id='0ef171ab'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='vc_record_move' mangled-name='vc_record_move' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_record_move@@VARIANTCHESS_1.0'>
      <parameter type-id='d463ea15'/>
      <parameter type-id='3d268344'/>
      <parameter type-id='0343d150'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_record_add' mangled-name='vc_record_add' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_record_add@@VARIANTCHESS_1.0'>
      <parameter type-id='6f9c7998'/>
      <parameter type-id='3d268344'/>
      <parameter type-id='a17a1ca5'/>
      <parameter type-id='25e40443'/>
      <return type-id='3d268344'/>
    </function-decl>
    <function-decl name='vc_record_delete' mangled-name='vc_record_delete' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_record_delete@@VARIANTCHESS_1.0'>
      <parameter type-id='6f9c7998'/>
      <parameter type-id='3d268344'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_record_promote' mangled-name='vc_record_promote' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_record_promote@@VARIANTCHESS_1.0'>
      <parameter type-id='6f9c7998'/>
      <parameter type-id='3d268344'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_record_comment' mangled-name='vc_record_comment' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_record_comment@@VARIANTCHESS_1.0'>
      <parameter type-id='d463ea15'/>
      <parameter type-id='3d268344'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='vc_record_set_comment' mangled-name='vc_record_set_comment' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_record_set_comment@@VARIANTCHESS_1.0'>
      <parameter type-id='6f9c7998'/>
      <parameter type-id='3d268344'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_record_nags' mangled-name='vc_record_nags' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_record_nags@@VARIANTCHESS_1.0'>
      <parameter type-id='d463ea15'/>
      <parameter type-id='3d268344'/>
      <parameter type-id='4aafb922'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='vc_record_set_nags' mangled-name='vc_record_set_nags' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_record_set_nags@@VARIANTCHESS_1.0'>
      <parameter type-id='6f9c7998'/>
      <parameter type-id='3d268344'/>
      <parameter type-id='1f526493'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_record_clock' mangled-name='vc_record_clock' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_record_clock@@VARIANTCHESS_1.0'>
      <parameter type-id='d463ea15'/>
      <parameter type-id='3d268344'/>
      <parameter type-id='cb785ebf'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_record_set_clock' mangled-name='vc_record_set_clock' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_record_set_clock@@VARIANTCHESS_1.0'>
      <parameter type-id='6f9c7998'/>
      <parameter type-id='3d268344'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='review.c' language='LANG_C11'>
    <class-decl name='vc_review' size-in-bits='256' is-struct='yes' visibility='default' id='d406f283'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='mark' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='loss' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='score' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='mate' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='best_score' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='best' type-id='a17a1ca5' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='vc_review' type-id='d406f283' id='aa1486bc'/>
    <qualified-type-def type-id='aa1486bc' const='yes' id='454a7d8c'/>
    <pointer-type-def type-id='454a7d8c' size-in-bits='64' id='ba43cc52'/>
    <pointer-type-def type-id='aa1486bc' size-in-bits='64' id='a1b9e6b3'/>
    <class-decl name='vc_searcher' is-struct='yes' visibility='default' is-declaration-only='yes' id='329ed761'/>
    <function-decl name='vc_review_move' mangled-name='vc_review_move' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_review_move@@VARIANTCHESS_1.0'>
      <parameter type-id='e3f5fc86'/>
      <parameter type-id='9063d3f0'/>
      <parameter type-id='a17a1ca5'/>
      <parameter type-id='a1b9e6b3'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_review_annotate' mangled-name='vc_review_annotate' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_review_annotate@@VARIANTCHESS_1.0'>
      <parameter type-id='ba43cc52'/>
      <parameter type-id='6f9c7998'/>
      <parameter type-id='3d268344'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_mark_name' mangled-name='vc_mark_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_mark_name@@VARIANTCHESS_1.0'>
      <parameter type-id='3ff5601b'/>
      <return type-id='80f4b756'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='save.c' language='LANG_C11'>
    <class-decl name='vc_catalog' is-struct='yes' visibility='default' is-declaration-only='yes' id='7868a777'/>
    <function-decl name='vc_game_save' mangled-name='vc_game_save' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_game_save@@VARIANTCHESS_1.0'>
      <parameter type-id='9063d3f0'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='vc_game_restore' mangled-name='vc_game_restore' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_game_restore@@VARIANTCHESS_1.0'>
      <parameter type-id='d2f8b2c7'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='7b5a07e1'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='searcher.c' language='LANG_C11'>
    <class-decl name='vc_allocator' size-in-bits='256' is-struct='yes' visibility='default' id='5b89fea4'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='reserved' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='allocate' type-id='0bc7c9b4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='release' type-id='debb4ee8' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='user' type-id='eaa32e2f' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='vc_search_result' size-in-bits='384' is-struct='yes' visibility='default' id='8f93db0d'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='depth' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='selective_depth' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='score' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='mate' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='hash_full' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='move' type-id='a17a1ca5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='nodes' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='microseconds' type-id='9da381c4' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='vc_allocator' type-id='5b89fea4' id='d13966ed'/>
    <typedef-decl name='vc_network' type-id='d2b7e983' id='fa1d3dbe'/>
    <typedef-decl name='vc_progress_callback' type-id='73f984af' id='479ca217'/>
    <typedef-decl name='vc_search_result' type-id='8f93db0d' id='b742ef30'/>
    <typedef-decl name='vc_searcher' type-id='329ed762' id='a9883813'/>
    <qualified-type-def type-id='d13966ed' const='yes' id='5ba9f03d'/>
    <pointer-type-def type-id='5ba9f03d' size-in-bits='64' id='6384f435'/>
    <qualified-type-def type-id='a17a1ca5' const='yes' id='09c49975'/>
    <pointer-type-def type-id='09c49975' size-in-bits='64' id='bf7d708d'/>
    <qualified-type-def type-id='fa1d3dbe' const='yes' id='b1733cee'/>
    <pointer-type-def type-id='b1733cee' size-in-bits='64' id='1c68a88c'/>
    <qualified-type-def type-id='a9883813' const='yes' id='5dda51e3'/>
    <pointer-type-def type-id='5dda51e3' size-in-bits='64' id='87aebf6b'/>
    <pointer-type-def type-id='9da381c4' size-in-bits='64' id='cb785ebf'/>
    <pointer-type-def type-id='455d6bd3' size-in-bits='64' id='73f984af'/>
    <pointer-type-def type-id='b742ef30' size-in-bits='64' id='a4f9721d'/>
    <pointer-type-def type-id='a9883813' size-in-bits='64' id='e3f5fc86'/>
    <pointer-type-def type-id='e3f5fc86' size-in-bits='64' id='883cc2c4'/>
    <pointer-type-def type-id='c039af2e' size-in-bits='64' id='debb4ee8'/>
    <pointer-type-def type-id='3b757b4a' size-in-bits='64' id='0bc7c9b4'/>
    <class-decl name='vc_searcher' is-struct='yes' visibility='default' is-declaration-only='yes' id='329ed762'/>
    <function-decl name='vc_searcher_new' mangled-name='vc_searcher_new' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_searcher_new@@VARIANTCHESS_1.0'>
      <parameter type-id='6384f435'/>
      <parameter type-id='883cc2c4'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_searcher_free' mangled-name='vc_searcher_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_searcher_free@@VARIANTCHESS_1.0'>
      <parameter type-id='e3f5fc86'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='vc_searcher_set' mangled-name='vc_searcher_set' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_searcher_set@@VARIANTCHESS_1.0'>
      <parameter type-id='e3f5fc86'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_searcher_get' mangled-name='vc_searcher_get' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_searcher_get@@VARIANTCHESS_1.0'>
      <parameter type-id='87aebf6b'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='cb785ebf'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_searcher_set_network' mangled-name='vc_searcher_set_network' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_searcher_set_network@@VARIANTCHESS_1.0'>
      <parameter type-id='e3f5fc86'/>
      <parameter type-id='1c68a88c'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_searcher_network' mangled-name='vc_searcher_network' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_searcher_network@@VARIANTCHESS_1.0'>
      <parameter type-id='87aebf6b'/>
      <return type-id='1c68a88c'/>
    </function-decl>
    <function-decl name='vc_level_parse' mangled-name='vc_level_parse' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_level_parse@@VARIANTCHESS_1.0'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='4aafb922'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_searcher_on_progress' mangled-name='vc_searcher_on_progress' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_searcher_on_progress@@VARIANTCHESS_1.0'>
      <parameter type-id='e3f5fc86'/>
      <parameter type-id='479ca217'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_searcher_restrict' mangled-name='vc_searcher_restrict' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_searcher_restrict@@VARIANTCHESS_1.0'>
      <parameter type-id='e3f5fc86'/>
      <parameter type-id='bf7d708d'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_searcher_clear' mangled-name='vc_searcher_clear' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_searcher_clear@@VARIANTCHESS_1.0'>
      <parameter type-id='e3f5fc86'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_searcher_start' mangled-name='vc_searcher_start' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_searcher_start@@VARIANTCHESS_1.0'>
      <parameter type-id='e3f5fc86'/>
      <parameter type-id='9063d3f0'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_searcher_step' mangled-name='vc_searcher_step' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_searcher_step@@VARIANTCHESS_1.0'>
      <parameter type-id='e3f5fc86'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='25e40443'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='vc_searcher_stop' mangled-name='vc_searcher_stop' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_searcher_stop@@VARIANTCHESS_1.0'>
      <parameter type-id='e3f5fc86'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_searcher_line_count' mangled-name='vc_searcher_line_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_searcher_line_count@@VARIANTCHESS_1.0'>
      <parameter type-id='87aebf6b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='vc_searcher_result' mangled-name='vc_searcher_result' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_searcher_result@@VARIANTCHESS_1.0'>
      <parameter type-id='87aebf6b'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='a4f9721d'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_searcher_line' mangled-name='vc_searcher_line' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_searcher_line@@VARIANTCHESS_1.0'>
      <parameter type-id='87aebf6b'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='0343d150'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='vc_searcher_run' mangled-name='vc_searcher_run' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_searcher_run@@VARIANTCHESS_1.0'>
      <parameter type-id='e3f5fc86'/>
      <parameter type-id='9063d3f0'/>
      <parameter type-id='a4f9721d'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_searcher_evaluate' mangled-name='vc_searcher_evaluate' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_searcher_evaluate@@VARIANTCHESS_1.0'>
      <parameter type-id='e3f5fc86'/>
      <parameter type-id='9063d3f0'/>
      <parameter type-id='4aafb922'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <class-decl name='vc_network' is-struct='yes' visibility='default' is-declaration-only='yes' id='d2b7e983'/>
    <function-type size-in-bits='64' id='455d6bd3'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='87aebf6b'/>
      <return type-id='3ff5601b'/>
    </function-type>
    <function-type size-in-bits='64' id='c039af2e'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='3b757b4a'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='eaa32e2f'/>
    </function-type>
  </abi-instr>
  <abi-instr address-size='64' path='selfplay.c' language='LANG_C11'>
    <typedef-decl name='vc_selfplay' type-id='a4dc3bd3' id='21985dcc'/>
    <typedef-decl name='vc_write_callback' type-id='fc116bb0' id='1dbd9e73'/>
    <qualified-type-def type-id='21985dcc' const='yes' id='efa2719c'/>
    <pointer-type-def type-id='efa2719c' size-in-bits='64' id='f2b90182'/>
    <pointer-type-def type-id='b59d7dce' size-in-bits='64' id='78c01427'/>
    <pointer-type-def type-id='21985dcc' size-in-bits='64' id='e60fba23'/>
    <pointer-type-def type-id='e60fba23' size-in-bits='64' id='33c1dc2b'/>
    <function-decl name='vc_selfplay_new' mangled-name='vc_selfplay_new' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_selfplay_new@@VARIANTCHESS_1.0'>
      <parameter type-id='c28b9279'/>
      <parameter type-id='33c1dc2b'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_selfplay_free' mangled-name='vc_selfplay_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_selfplay_free@@VARIANTCHESS_1.0'>
      <parameter type-id='e60fba23'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='vc_selfplay_set' mangled-name='vc_selfplay_set' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_selfplay_set@@VARIANTCHESS_1.0'>
      <parameter type-id='e60fba23'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_selfplay_set_network' mangled-name='vc_selfplay_set_network' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_selfplay_set_network@@VARIANTCHESS_1.0'>
      <parameter type-id='e60fba23'/>
      <parameter type-id='1c68a88c'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_selfplay_resume' mangled-name='vc_selfplay_resume' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_selfplay_resume@@VARIANTCHESS_1.0'>
      <parameter type-id='e60fba23'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='78c01427'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_selfplay_step' mangled-name='vc_selfplay_step' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_selfplay_step@@VARIANTCHESS_1.0'>
      <parameter type-id='e60fba23'/>
      <parameter type-id='1dbd9e73'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='25e40443'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='vc_selfplay_positions' mangled-name='vc_selfplay_positions' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_selfplay_positions@@VARIANTCHESS_1.0'>
      <parameter type-id='f2b90182'/>
      <return type-id='9da381c4'/>
    </function-decl>
    <class-decl name='vc_selfplay' is-struct='yes' visibility='default' is-declaration-only='yes' id='a4dc3bd3'/>
  </abi-instr>
  <abi-instr address-size='64' path='setup.c' language='LANG_C11'>
    <typedef-decl name='vc_setup' type-id='7c84828c' id='8701cb25'/>
    <qualified-type-def type-id='8701cb25' const='yes' id='5184ae75'/>
    <pointer-type-def type-id='5184ae75' size-in-bits='64' id='b2de7f8d'/>
    <pointer-type-def type-id='8701cb25' size-in-bits='64' id='d54a23ba'/>
    <pointer-type-def type-id='d54a23ba' size-in-bits='64' id='53b5fbb0'/>
    <function-decl name='vc_setup_new' mangled-name='vc_setup_new' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_setup_new@@VARIANTCHESS_1.0'>
      <parameter type-id='c28b9279'/>
      <parameter type-id='53b5fbb0'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_setup_free' mangled-name='vc_setup_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_setup_free@@VARIANTCHESS_1.0'>
      <parameter type-id='d54a23ba'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='vc_setup_read_fen' mangled-name='vc_setup_read_fen' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_setup_read_fen@@VARIANTCHESS_1.0'>
      <parameter type-id='d54a23ba'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_setup_fen' mangled-name='vc_setup_fen' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_setup_fen@@VARIANTCHESS_1.0'>
      <parameter type-id='b2de7f8d'/>
      <parameter type-id='26a90f95'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='vc_setup_piece' mangled-name='vc_setup_piece' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_setup_piece@@VARIANTCHESS_1.0'>
      <parameter type-id='b2de7f8d'/>
      <parameter type-id='736a22b7'/>
      <return type-id='4a495172'/>
    </function-decl>
    <function-decl name='vc_setup_set_piece' mangled-name='vc_setup_set_piece' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_setup_set_piece@@VARIANTCHESS_1.0'>
      <parameter type-id='d54a23ba'/>
      <parameter type-id='736a22b7'/>
      <parameter type-id='4a495172'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_setup_hand' mangled-name='vc_setup_hand' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_setup_hand@@VARIANTCHESS_1.0'>
      <parameter type-id='b2de7f8d'/>
      <parameter type-id='4a495172'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='vc_setup_set_hand' mangled-name='vc_setup_set_hand' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_setup_set_hand@@VARIANTCHESS_1.0'>
      <parameter type-id='d54a23ba'/>
      <parameter type-id='4a495172'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_setup_rights' mangled-name='vc_setup_rights' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_setup_rights@@VARIANTCHESS_1.0'>
      <parameter type-id='b2de7f8d'/>
      <parameter type-id='736a22b7'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='vc_setup_set_rights' mangled-name='vc_setup_set_rights' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_setup_set_rights@@VARIANTCHESS_1.0'>
      <parameter type-id='d54a23ba'/>
      <parameter type-id='736a22b7'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_setup_get' mangled-name='vc_setup_get' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_setup_get@@VARIANTCHESS_1.0'>
      <parameter type-id='b2de7f8d'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='vc_setup_set' mangled-name='vc_setup_set' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_setup_set@@VARIANTCHESS_1.0'>
      <parameter type-id='d54a23ba'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_setup_faults' mangled-name='vc_setup_faults' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_setup_faults@@VARIANTCHESS_1.0'>
      <parameter type-id='b2de7f8d'/>
      <parameter type-id='25e40443'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='vc_game_from_setup' mangled-name='vc_game_from_setup' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_game_from_setup@@VARIANTCHESS_1.0'>
      <parameter type-id='b2de7f8d'/>
      <parameter type-id='7b5a07e1'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <class-decl name='vc_setup' is-struct='yes' visibility='default' is-declaration-only='yes' id='7c84828c'/>
  </abi-instr>
  <abi-instr address-size='64' path='trainer.c' language='LANG_C11'>
    <class-decl name='vc_trainer_report' size-in-bits='512' is-struct='yes' visibility='default' id='8f97581b'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='units' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='epoch' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='epochs' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='positions' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='held_out' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='training_loss' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='validation_loss' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='best_loss' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='baseline_loss' type-id='a0eb0f08' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='vc_trainer' type-id='976ee088' id='3f3b534d'/>
    <typedef-decl name='vc_trainer_report' type-id='8f97581b' id='4900f434'/>
    <qualified-type-def type-id='3f3b534d' const='yes' id='6dac183d'/>
    <pointer-type-def type-id='6dac183d' size-in-bits='64' id='bce9ec35'/>
    <pointer-type-def type-id='3f3b534d' size-in-bits='64' id='32d4e82e'/>
    <pointer-type-def type-id='32d4e82e' size-in-bits='64' id='09293e4c'/>
    <pointer-type-def type-id='4900f434' size-in-bits='64' id='a9d52dfb'/>
    <function-decl name='vc_trainer_new' mangled-name='vc_trainer_new' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_trainer_new@@VARIANTCHESS_1.0'>
      <parameter type-id='c28b9279'/>
      <parameter type-id='09293e4c'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_trainer_free' mangled-name='vc_trainer_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_trainer_free@@VARIANTCHESS_1.0'>
      <parameter type-id='32d4e82e'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='vc_trainer_set' mangled-name='vc_trainer_set' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_trainer_set@@VARIANTCHESS_1.0'>
      <parameter type-id='32d4e82e'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_trainer_set_network' mangled-name='vc_trainer_set_network' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_trainer_set_network@@VARIANTCHESS_1.0'>
      <parameter type-id='32d4e82e'/>
      <parameter type-id='1c68a88c'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_trainer_add_shard' mangled-name='vc_trainer_add_shard' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_trainer_add_shard@@VARIANTCHESS_1.0'>
      <parameter type-id='32d4e82e'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_trainer_step' mangled-name='vc_trainer_step' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_trainer_step@@VARIANTCHESS_1.0'>
      <parameter type-id='32d4e82e'/>
      <parameter type-id='25e40443'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='vc_trainer_standing' mangled-name='vc_trainer_standing' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_trainer_standing@@VARIANTCHESS_1.0'>
      <parameter type-id='bce9ec35'/>
      <parameter type-id='a9d52dfb'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_trainer_network' mangled-name='vc_trainer_network' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_trainer_network@@VARIANTCHESS_1.0'>
      <parameter type-id='bce9ec35'/>
      <parameter type-id='c3d8636b'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <class-decl name='vc_trainer' is-struct='yes' visibility='default' is-declaration-only='yes' id='976ee088'/>
  </abi-instr>
  <abi-instr address-size='64' path='variant.c' language='LANG_C11'>
    <function-decl name='vc_variant_new' mangled-name='vc_variant_new' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_variant_new@@VARIANTCHESS_1.0'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='10552100'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_variant_free' mangled-name='vc_variant_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_variant_free@@VARIANTCHESS_1.0'>
      <parameter type-id='9c4efb2a'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='vc_variant_name' mangled-name='vc_variant_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_variant_name@@VARIANTCHESS_1.0'>
      <parameter type-id='c28b9279'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='vc_variant_title' mangled-name='vc_variant_title' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_variant_title@@VARIANTCHESS_1.0'>
      <parameter type-id='c28b9279'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='vc_variant_get' mangled-name='vc_variant_get' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_variant_get@@VARIANTCHESS_1.0'>
      <parameter type-id='c28b9279'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='vc_variant_definition' mangled-name='vc_variant_definition' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_variant_definition@@VARIANTCHESS_1.0'>
      <parameter type-id='c28b9279'/>
      <parameter type-id='26a90f95'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='vc_variant_seat_name' mangled-name='vc_variant_seat_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_variant_seat_name@@VARIANTCHESS_1.0'>
      <parameter type-id='c28b9279'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='vc_variant_seat_team' mangled-name='vc_variant_seat_team' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_variant_seat_team@@VARIANTCHESS_1.0'>
      <parameter type-id='c28b9279'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='vc_variant_seat_direction' mangled-name='vc_variant_seat_direction' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_variant_seat_direction@@VARIANTCHESS_1.0'>
      <parameter type-id='c28b9279'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='vc_variant_piece_symbol' mangled-name='vc_variant_piece_symbol' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_variant_piece_symbol@@VARIANTCHESS_1.0'>
      <parameter type-id='c28b9279'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='vc_variant_piece_name' mangled-name='vc_variant_piece_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_variant_piece_name@@VARIANTCHESS_1.0'>
      <parameter type-id='c28b9279'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='vc_variant_piece_movement' mangled-name='vc_variant_piece_movement' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_variant_piece_movement@@VARIANTCHESS_1.0'>
      <parameter type-id='c28b9279'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='vc_variant_region_name' mangled-name='vc_variant_region_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_variant_region_name@@VARIANTCHESS_1.0'>
      <parameter type-id='c28b9279'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='vc_variant_region_squares' mangled-name='vc_variant_region_squares' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_variant_region_squares@@VARIANTCHESS_1.0'>
      <parameter type-id='c28b9279'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='00df60a2'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='vc_variant_square_name' mangled-name='vc_variant_square_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_variant_square_name@@VARIANTCHESS_1.0'>
      <parameter type-id='c28b9279'/>
      <parameter type-id='736a22b7'/>
      <parameter type-id='26a90f95'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='vc_variant_parse_square' mangled-name='vc_variant_parse_square' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_variant_parse_square@@VARIANTCHESS_1.0'>
      <parameter type-id='c28b9279'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='00df60a2'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
  </abi-instr>
</abi-corpus>
