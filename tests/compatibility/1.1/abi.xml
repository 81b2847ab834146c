<abi-corpus version='2.1' soname='libvariantchess.so.1'>
  <elf-function-symbols>
    <elf-symbol name='vc_batch_action' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_batch_array' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_batch_free' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_batch_game' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_batch_get' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_batch_legal_actions' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_batch_move' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_batch_new' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_batch_plane_name' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_batch_random_actions' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_batch_reset' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_batch_set' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_batch_set_game' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_batch_step' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_book_builder_add' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_book_builder_finish' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_book_builder_free' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_book_builder_new' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_book_choose' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_book_entries' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_book_free' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_book_load' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_book_save' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_catalog_aliases' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_catalog_count' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_catalog_define' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_catalog_family' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_catalog_free' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_catalog_line' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_catalog_name' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_catalog_new' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_catalog_set' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_catalog_variant' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_engine_free' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_engine_new' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_engine_on_file' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_engine_receive' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_engine_send' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_engine_step' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_epd_add' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_epd_opcode' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_epd_operands' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_format_name' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_add_to_hand' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_attackers' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_attacks' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_board' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_can_win' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_castling_wings' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_chances' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_checked_kings' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_checkers' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_checks_remaining' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_click' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_clock' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_copy' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_crossed_square' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_declare' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_exchange' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_fen' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_fen_as' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_find_move' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_free' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_from_fen' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_from_setup' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_from_start' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_get' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_hand' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_history' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_key' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_king' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_last_move' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_legal_moves' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_legal_moves_from' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_legal_moves_with' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_living_allies' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_move_effects' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_move_flags' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_move_number' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_move_text' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_new' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_next_clicks' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_occurrences' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_outcome' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_parse_move' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_parse_move_as' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_pass' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_perft' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_piece' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_pinned_by' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_pinners' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_play' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_play_text' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_polyglot_key' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_premoves' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_quiet_plies' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_replay' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_restore' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_restore_as' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_retract' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_save' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_set' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_set_piece' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_set_time_control' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_sfen' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_slice' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_spend_time' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_sprites' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_squares_of' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_squares_with_right' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_start_fen' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_start_number' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_game_status_text' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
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
    <elf-symbol name='vc_network_builtin_name' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_network_free' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_network_load' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_network_save' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_network_variant_name' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_notation_name' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_picture_arrow' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_picture_free' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_picture_from_game' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_picture_from_piece' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_picture_from_setup' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_picture_highlight' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_picture_new' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_picture_set' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_picture_svg' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_picture_text' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_reader_free' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_reader_from_callback' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_reader_from_memory' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_reader_next' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_reader_offset' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_reader_set' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_reader_set_variant' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_reason_name' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_record_add' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_record_children' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_record_clock' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_record_command' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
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
    <elf-symbol name='vc_record_set_command' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_record_set_comment' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_record_set_nags' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_record_set_tag' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_record_strip' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_record_tag' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_record_tag_count' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_record_tag_name' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_record_warnings' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_record_write' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_report_free' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_report_html' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_report_json' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_report_new' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_report_run' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_report_set' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_result_name' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_review_annotate' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_review_move' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_rulebook_count' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_rulebook_free' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_rulebook_new' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_rulebook_piece_type' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_rulebook_text' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_rulebook_title' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_rulebook_topic' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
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
    <elf-symbol name='vc_searcher_set_book' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_searcher_set_network' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_searcher_set_tables' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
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
    <elf-symbol name='vc_setup_flip' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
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
    <elf-symbol name='vc_shard_read' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_solver_free' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_solver_line' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_solver_load_table' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_solver_longest_win' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_solver_new' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_solver_on_progress' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_solver_probe' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_solver_save_table' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_solver_set' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_solver_solve' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_solver_solve_material' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_solver_stop' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_solver_table_count' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_solver_table_name' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_status_message' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_topic_heading' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_trainer_add_shard' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_trainer_free' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_trainer_network' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_trainer_new' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_trainer_set' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_trainer_set_network' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_trainer_standing' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_trainer_step' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_trainer_stream_shard' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_variant_definition' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_variant_description' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_variant_free' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_variant_get' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_variant_name' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_variant_new' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_variant_parent' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_variant_parse_square' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_variant_piece_movement' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_variant_piece_name' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_variant_piece_squares' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_variant_piece_svg' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_variant_piece_symbol' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_variant_piece_value' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_variant_region_name' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_variant_region_squares' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_variant_seat_direction' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_variant_seat_name' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_variant_seat_team' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_variant_square_name' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_variant_title' version='VARIANTCHESS_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_variant_wall_name' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='vc_variant_warnings' version='VARIANTCHESS_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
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
  <abi-instr address-size='64' path='batch.c' language='LANG_C11'>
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
    <typedef-decl name='vc_batch' type-id='c2854eed' id='553784d0'/>
    <typedef-decl name='vc_error' type-id='48e0b683' id='1fdd7d1e'/>
    <typedef-decl name='vc_game' type-id='d9f81079' id='77af98ca'/>
    <typedef-decl name='vc_move' type-id='9c313c2d' id='a17a1ca5'/>
    <typedef-decl name='vc_square' type-id='3ff5601b' id='736a22b7'/>
    <typedef-decl name='vc_status' type-id='3ff5601b' id='b7351eda'/>
    <typedef-decl name='vc_variant' type-id='63d8a0bc' id='423ca039'/>
    <type-decl name='unsigned long int' size-in-bits='64' id='f0981eeb'/>
    <pointer-type-def type-id='a84c031d' size-in-bits='64' id='26a90f95'/>
    <qualified-type-def type-id='3ff5601b' const='yes' id='922df12b'/>
    <pointer-type-def type-id='922df12b' size-in-bits='64' id='1f526493'/>
    <qualified-type-def type-id='553784d0' const='yes' id='94f33b00'/>
    <pointer-type-def type-id='94f33b00' size-in-bits='64' id='a4e6231e'/>
    <qualified-type-def type-id='77af98ca' const='yes' id='c6fd127a'/>
    <pointer-type-def type-id='c6fd127a' size-in-bits='64' id='9063d3f0'/>
    <qualified-type-def type-id='423ca039' const='yes' id='2c25d369'/>
    <pointer-type-def type-id='2c25d369' size-in-bits='64' id='c28b9279'/>
    <pointer-type-def type-id='3ff5601b' size-in-bits='64' id='4aafb922'/>
    <pointer-type-def type-id='553784d0' size-in-bits='64' id='a43c9cfd'/>
    <pointer-type-def type-id='a43c9cfd' size-in-bits='64' id='626ae675'/>
    <pointer-type-def type-id='1fdd7d1e' size-in-bits='64' id='25e40443'/>
    <pointer-type-def type-id='a17a1ca5' size-in-bits='64' id='0343d150'/>
    <pointer-type-def type-id='48b5725f' size-in-bits='64' id='eaa32e2f'/>
    <type-decl name='void' id='48b5725f'/>
    <function-decl name='vc_batch_new' mangled-name='vc_batch_new' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_batch_new@@VARIANTCHESS_1.1'>
      <parameter type-id='c28b9279'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='9c313c2d'/>
      <parameter type-id='626ae675'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_batch_free' mangled-name='vc_batch_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_batch_free@@VARIANTCHESS_1.1'>
      <parameter type-id='a43c9cfd'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='vc_batch_set' mangled-name='vc_batch_set' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_batch_set@@VARIANTCHESS_1.1'>
      <parameter type-id='a43c9cfd'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_batch_get' mangled-name='vc_batch_get' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_batch_get@@VARIANTCHESS_1.1'>
      <parameter type-id='a4e6231e'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='vc_batch_array' mangled-name='vc_batch_array' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_batch_array@@VARIANTCHESS_1.1'>
      <parameter type-id='a4e6231e'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='eaa32e2f'/>
    </function-decl>
    <function-decl name='vc_batch_plane_name' mangled-name='vc_batch_plane_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_batch_plane_name@@VARIANTCHESS_1.1'>
      <parameter type-id='a4e6231e'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='26a90f95'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='vc_batch_step' mangled-name='vc_batch_step' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_batch_step@@VARIANTCHESS_1.1'>
      <parameter type-id='a43c9cfd'/>
      <parameter type-id='1f526493'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_batch_reset' mangled-name='vc_batch_reset' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_batch_reset@@VARIANTCHESS_1.1'>
      <parameter type-id='a43c9cfd'/>
      <parameter type-id='9c313c2d'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_batch_random_actions' mangled-name='vc_batch_random_actions' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_batch_random_actions@@VARIANTCHESS_1.1'>
      <parameter type-id='a43c9cfd'/>
      <parameter type-id='4aafb922'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='vc_batch_legal_actions' mangled-name='vc_batch_legal_actions' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_batch_legal_actions@@VARIANTCHESS_1.1'>
      <parameter type-id='a4e6231e'/>
      <parameter type-id='4aafb922'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='vc_batch_action' mangled-name='vc_batch_action' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_batch_action@@VARIANTCHESS_1.1'>
      <parameter type-id='a4e6231e'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='a17a1ca5'/>
      <parameter type-id='25e40443'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='vc_batch_move' mangled-name='vc_batch_move' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_batch_move@@VARIANTCHESS_1.1'>
      <parameter type-id='a4e6231e'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='0343d150'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_batch_game' mangled-name='vc_batch_game' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_batch_game@@VARIANTCHESS_1.1'>
      <parameter type-id='a4e6231e'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='9063d3f0'/>
    </function-decl>
    <function-decl name='vc_batch_set_game' mangled-name='vc_batch_set_game' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_batch_set_game@@VARIANTCHESS_1.1'>
      <parameter type-id='a43c9cfd'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='9063d3f0'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <class-decl name='vc_batch' is-struct='yes' visibility='default' is-declaration-only='yes' id='c2854eed'/>
    <class-decl name='vc_game' is-struct='yes' visibility='default' is-declaration-only='yes' id='d9f81079'/>
    <class-decl name='vc_variant' is-struct='yes' visibility='default' is-declaration-only='yes' id='63d8a0bc'/>
  </abi-instr>
  <abi-instr address-size='64' path='book.c' language='LANG_C11'>
    <class-decl name='vc_book_entry' size-in-bits='128' is-struct='yes' visibility='default' id='f6932985'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='move' type-id='a17a1ca5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='weight' type-id='9da381c4' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='size_t' type-id='f0981eeb' id='b59d7dce'/>
    <typedef-decl name='vc_book' type-id='bb7d7546' id='824f342d'/>
    <typedef-decl name='vc_book_builder' type-id='e6c09caa' id='2136d759'/>
    <typedef-decl name='vc_book_entry' type-id='f6932985' id='1c657bce'/>
    <typedef-decl name='vc_record' type-id='1d1b9c3a' id='d3639aad'/>
    <qualified-type-def type-id='824f342d' const='yes' id='aa4b2d5d'/>
    <pointer-type-def type-id='aa4b2d5d' size-in-bits='64' id='8b589255'/>
    <qualified-type-def type-id='d3639aad' const='yes' id='20784e9d'/>
    <pointer-type-def type-id='20784e9d' size-in-bits='64' id='d463ea15'/>
    <pointer-type-def type-id='824f342d' size-in-bits='64' id='eb7b9fac'/>
    <pointer-type-def type-id='eb7b9fac' size-in-bits='64' id='399c1ff2'/>
    <pointer-type-def type-id='2136d759' size-in-bits='64' id='cd72a078'/>
    <pointer-type-def type-id='cd72a078' size-in-bits='64' id='bd726116'/>
    <pointer-type-def type-id='1c657bce' size-in-bits='64' id='d1a07a55'/>
    <function-decl name='vc_book_load' mangled-name='vc_book_load' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_book_load@@VARIANTCHESS_1.1'>
      <parameter type-id='c28b9279'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='399c1ff2'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_book_free' mangled-name='vc_book_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_book_free@@VARIANTCHESS_1.1'>
      <parameter type-id='eb7b9fac'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='vc_book_save' mangled-name='vc_book_save' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_book_save@@VARIANTCHESS_1.1'>
      <parameter type-id='8b589255'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='vc_book_entries' mangled-name='vc_book_entries' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_book_entries@@VARIANTCHESS_1.1'>
      <parameter type-id='8b589255'/>
      <parameter type-id='9063d3f0'/>
      <parameter type-id='d1a07a55'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='25e40443'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='vc_book_choose' mangled-name='vc_book_choose' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_book_choose@@VARIANTCHESS_1.1'>
      <parameter type-id='8b589255'/>
      <parameter type-id='9063d3f0'/>
      <parameter type-id='9c313c2d'/>
      <parameter type-id='0343d150'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_game_polyglot_key' mangled-name='vc_game_polyglot_key' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_game_polyglot_key@@VARIANTCHESS_1.1'>
      <parameter type-id='9063d3f0'/>
      <parameter type-id='5d6479ae'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_book_builder_new' mangled-name='vc_book_builder_new' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_book_builder_new@@VARIANTCHESS_1.1'>
      <parameter type-id='c28b9279'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='bd726116'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_book_builder_free' mangled-name='vc_book_builder_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_book_builder_free@@VARIANTCHESS_1.1'>
      <parameter type-id='cd72a078'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='vc_book_builder_add' mangled-name='vc_book_builder_add' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_book_builder_add@@VARIANTCHESS_1.1'>
      <parameter type-id='cd72a078'/>
      <parameter type-id='d463ea15'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_book_builder_finish' mangled-name='vc_book_builder_finish' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_book_builder_finish@@VARIANTCHESS_1.1'>
      <parameter type-id='cd72a078'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='399c1ff2'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <class-decl name='vc_book' is-struct='yes' visibility='default' is-declaration-only='yes' id='bb7d7546'/>
    <class-decl name='vc_book_builder' is-struct='yes' visibility='default' is-declaration-only='yes' id='e6c09caa'/>
    <class-decl name='vc_record' is-struct='yes' visibility='default' is-declaration-only='yes' id='1d1b9c3a'/>
  </abi-instr>
  <abi-instr address-size='64' path='catalog.c' language='LANG_C11'>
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
    <typedef-decl name='vc_allocator' type-id='5b89fea4' id='d13966ed'/>
    <typedef-decl name='vc_catalog' type-id='7868a776' id='e7f0fce7'/>
    <qualified-type-def type-id='d13966ed' const='yes' id='5ba9f03d'/>
    <pointer-type-def type-id='5ba9f03d' size-in-bits='64' id='6384f435'/>
    <qualified-type-def type-id='e7f0fce7' const='yes' id='f0551a57'/>
    <pointer-type-def type-id='f0551a57' size-in-bits='64' id='d2f8b2c7'/>
    <pointer-type-def type-id='e7f0fce7' size-in-bits='64' id='35090d5c'/>
    <pointer-type-def type-id='35090d5c' size-in-bits='64' id='f34030c2'/>
    <pointer-type-def type-id='423ca039' size-in-bits='64' id='9c4efb2a'/>
    <pointer-type-def type-id='9c4efb2a' size-in-bits='64' id='10552100'/>
    <pointer-type-def type-id='c039af2e' size-in-bits='64' id='debb4ee8'/>
    <pointer-type-def type-id='3b757b4a' size-in-bits='64' id='0bc7c9b4'/>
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
    <function-decl name='vc_catalog_family' mangled-name='vc_catalog_family' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_catalog_family@@VARIANTCHESS_1.1'>
      <parameter type-id='d2f8b2c7'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='vc_catalog_aliases' mangled-name='vc_catalog_aliases' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_catalog_aliases@@VARIANTCHESS_1.1'>
      <parameter type-id='d2f8b2c7'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='vc_catalog_variant' mangled-name='vc_catalog_variant' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_catalog_variant@@VARIANTCHESS_1.0'>
      <parameter type-id='d2f8b2c7'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='10552100'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <class-decl name='vc_catalog' is-struct='yes' visibility='default' is-declaration-only='yes' id='7868a776'/>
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
  <abi-instr address-size='64' path='clicks.c' language='LANG_C11'>
    <type-decl name='double' size-in-bits='64' id='a0eb0f08'/>
    <type-decl name='float' size-in-bits='32' id='a6c45d85'/>
    <class-decl name='vc_selection' size-in-bits='192' is-struct='yes' visibility='default' id='0379138f'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='count' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='first' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='last' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='move' type-id='a17a1ca5' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='vc_sprite' size-in-bits='128' is-struct='yes' visibility='default' id='2bd16042'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='piece' type-id='4a495172' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='file' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='rank' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='opacity' type-id='a6c45d85' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='vc_selection' type-id='0379138f' id='4c0a7a56'/>
    <typedef-decl name='vc_sprite' type-id='2bd16042' id='a7230211'/>
    <qualified-type-def type-id='4c0a7a56' const='yes' id='6e128426'/>
    <pointer-type-def type-id='6e128426' size-in-bits='64' id='5325dee4'/>
    <pointer-type-def type-id='4c0a7a56' size-in-bits='64' id='61806a67'/>
    <pointer-type-def type-id='a7230211' size-in-bits='64' id='68509640'/>
    <function-decl name='vc_game_click' mangled-name='vc_game_click' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_game_click@@VARIANTCHESS_1.1'>
      <parameter type-id='9063d3f0'/>
      <parameter type-id='61806a67'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='25e40443'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='vc_game_next_clicks' mangled-name='vc_game_next_clicks' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_game_next_clicks@@VARIANTCHESS_1.1'>
      <parameter type-id='9063d3f0'/>
      <parameter type-id='5325dee4'/>
      <parameter type-id='4aafb922'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='vc_game_sprites' mangled-name='vc_game_sprites' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_game_sprites@@VARIANTCHESS_1.1'>
      <parameter type-id='9063d3f0'/>
      <parameter type-id='a17a1ca5'/>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='68509640'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='engine.c' language='LANG_C11'>
    <typedef-decl name='vc_engine' type-id='1fde0605' id='bc0b67ba'/>
    <typedef-decl name='vc_file_callback' type-id='3008aaa0' id='ba77af3c'/>
    <pointer-type-def type-id='112ef976' size-in-bits='64' id='3008aaa0'/>
    <pointer-type-def type-id='bc0b67ba' size-in-bits='64' id='91097485'/>
    <pointer-type-def type-id='91097485' size-in-bits='64' id='00e2af7d'/>
    <pointer-type-def type-id='eaa32e2f' size-in-bits='64' id='63e171df'/>
    <function-decl name='vc_engine_new' mangled-name='vc_engine_new' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_engine_new@@VARIANTCHESS_1.1'>
      <parameter type-id='d2f8b2c7'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='9c313c2d'/>
      <parameter type-id='00e2af7d'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_engine_free' mangled-name='vc_engine_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_engine_free@@VARIANTCHESS_1.1'>
      <parameter type-id='91097485'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='vc_engine_on_file' mangled-name='vc_engine_on_file' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_engine_on_file@@VARIANTCHESS_1.1'>
      <parameter type-id='91097485'/>
      <parameter type-id='ba77af3c'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_engine_send' mangled-name='vc_engine_send' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_engine_send@@VARIANTCHESS_1.1'>
      <parameter type-id='91097485'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_engine_step' mangled-name='vc_engine_step' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_engine_step@@VARIANTCHESS_1.1'>
      <parameter type-id='91097485'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='25e40443'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='vc_engine_receive' mangled-name='vc_engine_receive' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_engine_receive@@VARIANTCHESS_1.1'>
      <parameter type-id='91097485'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <class-decl name='vc_engine' is-struct='yes' visibility='default' is-declaration-only='yes' id='1fde0605'/>
    <function-type size-in-bits='64' id='112ef976'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='63e171df'/>
      <parameter type-id='78c01427'/>
      <return type-id='80f4b756'/>
    </function-type>
  </abi-instr>
  <abi-instr address-size='64' path='epd.c' language='LANG_C11'>
    <function-decl name='vc_epd_opcode' mangled-name='vc_epd_opcode' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_epd_opcode@@VARIANTCHESS_1.1'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='26a90f95'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='25e40443'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='vc_epd_operands' mangled-name='vc_epd_operands' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_epd_operands@@VARIANTCHESS_1.1'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='4aafb922'/>
      <parameter type-id='26a90f95'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='25e40443'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='vc_epd_add' mangled-name='vc_epd_add' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_epd_add@@VARIANTCHESS_1.1'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='26a90f95'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='25e40443'/>
      <return type-id='3ff5601b'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='game.c' language='LANG_C11'>
    <typedef-decl name='vc_piece' type-id='3ff5601b' id='4a495172'/>
    <qualified-type-def type-id='a84c031d' const='yes' id='9b45d938'/>
    <pointer-type-def type-id='9b45d938' size-in-bits='64' id='80f4b756'/>
    <pointer-type-def type-id='77af98ca' size-in-bits='64' id='fbb68911'/>
    <pointer-type-def type-id='fbb68911' size-in-bits='64' id='7b5a07e1'/>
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
    <function-decl name='vc_game_set_piece' mangled-name='vc_game_set_piece' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_game_set_piece@@VARIANTCHESS_1.1'>
      <parameter type-id='fbb68911'/>
      <parameter type-id='736a22b7'/>
      <parameter type-id='4a495172'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_game_add_to_hand' mangled-name='vc_game_add_to_hand' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_game_add_to_hand@@VARIANTCHESS_1.1'>
      <parameter type-id='fbb68911'/>
      <parameter type-id='4a495172'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_game_replay' mangled-name='vc_game_replay' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_game_replay@@VARIANTCHESS_1.1'>
      <parameter type-id='fbb68911'/>
      <parameter type-id='a17a1ca5'/>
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
    <function-decl name='vc_game_parse_move_as' mangled-name='vc_game_parse_move_as' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_game_parse_move_as@@VARIANTCHESS_1.1'>
      <parameter type-id='9063d3f0'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='3ff5601b'/>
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
    <class-decl name='vc_match_report' size-in-bits='768' is-struct='yes' visibility='default' id='f91285d7'>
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
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='distinct_games' type-id='9da381c4' visibility='default'/>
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
    <typedef-decl name='vc_game_callback' type-id='6df2af10' id='91c7c098'/>
    <typedef-decl name='vc_match' type-id='b1c6fa3c' id='70c9a1e9'/>
    <typedef-decl name='vc_match_report' type-id='f91285d7' id='b1062eb8'/>
    <typedef-decl name='vc_player_callback' type-id='fde2c472' id='29c95a69'/>
    <typedef-decl name='vc_search_result' type-id='8f93db0d' id='b742ef30'/>
    <typedef-decl name='vc_searcher' type-id='329ed760' id='a9883813'/>
    <qualified-type-def type-id='70c9a1e9' const='yes' id='ad6eb159'/>
    <pointer-type-def type-id='ad6eb159' size-in-bits='64' id='78415809'/>
    <qualified-type-def type-id='a9883813' const='yes' id='5dda51e3'/>
    <pointer-type-def type-id='5dda51e3' size-in-bits='64' id='87aebf6b'/>
    <pointer-type-def type-id='532c11fe' size-in-bits='64' id='6df2af10'/>
    <pointer-type-def type-id='d6b14a08' size-in-bits='64' id='fde2c472'/>
    <pointer-type-def type-id='70c9a1e9' size-in-bits='64' id='a635102a'/>
    <pointer-type-def type-id='a635102a' size-in-bits='64' id='a5883000'/>
    <pointer-type-def type-id='b1062eb8' size-in-bits='64' id='83ee11ff'/>
    <pointer-type-def type-id='b742ef30' size-in-bits='64' id='a4f9721d'/>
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
    <class-decl name='vc_searcher' is-struct='yes' visibility='default' is-declaration-only='yes' id='329ed760'/>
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
    <class-decl name='vc_move_parts' size-in-bits='352' is-struct='yes' visibility='default' id='43e8870b'>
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
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='wall' type-id='736a22b7' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='gate' type-id='736a22b7' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='gated' type-id='3ff5601b' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='vc_move_parts' type-id='43e8870b' id='868a763c'/>
    <pointer-type-def type-id='868a763c' size-in-bits='64' id='d8eedfdb'/>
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
    <function-decl name='vc_notation_name' mangled-name='vc_notation_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_notation_name@@VARIANTCHESS_1.1'>
      <parameter type-id='3ff5601b'/>
      <return type-id='80f4b756'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='network.c' language='LANG_C11'>
    <typedef-decl name='vc_network' type-id='d2b7e983' id='fa1d3dbe'/>
    <qualified-type-def type-id='fa1d3dbe' const='yes' id='b1733cee'/>
    <pointer-type-def type-id='b1733cee' size-in-bits='64' id='1c68a88c'/>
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
    <function-decl name='vc_network_builtin_name' mangled-name='vc_network_builtin_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_network_builtin_name@@VARIANTCHESS_1.1'>
      <parameter type-id='c28b9279'/>
      <return type-id='80f4b756'/>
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
    <class-decl name='vc_network' is-struct='yes' visibility='default' is-declaration-only='yes' id='d2b7e983'/>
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
    <typedef-decl name='__uint32_t' type-id='f0981eec' id='62f1140c'/>
    <typedef-decl name='uint32_t' type-id='62f1140c' id='8f92235e'/>
    <typedef-decl name='vc_clock' type-id='afcbf79f' id='e28c0cee'/>
    <typedef-decl name='vc_outcome' type-id='14c08a29' id='e4c5ff7c'/>
    <typedef-decl name='vc_time_control' type-id='f6939218' id='811099ef'/>
    <type-decl name='unsigned int' size-in-bits='32' id='f0981eec'/>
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
  <abi-instr address-size='64' path='picture.c' language='LANG_C11'>
    <typedef-decl name='vc_picture' type-id='f6e12413' id='9a274f1a'/>
    <qualified-type-def type-id='9a274f1a' const='yes' id='0ebcffea'/>
    <pointer-type-def type-id='0ebcffea' size-in-bits='64' id='f3869b40'/>
    <pointer-type-def type-id='9a274f1a' size-in-bits='64' id='04bd61f3'/>
    <pointer-type-def type-id='04bd61f3' size-in-bits='64' id='4f21089b'/>
    <function-decl name='vc_picture_new' mangled-name='vc_picture_new' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_picture_new@@VARIANTCHESS_1.1'>
      <parameter type-id='c28b9279'/>
      <parameter type-id='4f21089b'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_picture_from_game' mangled-name='vc_picture_from_game' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_picture_from_game@@VARIANTCHESS_1.1'>
      <parameter type-id='9063d3f0'/>
      <parameter type-id='4f21089b'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_picture_from_setup' mangled-name='vc_picture_from_setup' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_picture_from_setup@@VARIANTCHESS_1.1'>
      <parameter type-id='b2de7f8d'/>
      <parameter type-id='4f21089b'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_picture_from_piece' mangled-name='vc_picture_from_piece' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_picture_from_piece@@VARIANTCHESS_1.1'>
      <parameter type-id='c28b9279'/>
      <parameter type-id='4a495172'/>
      <parameter type-id='4f21089b'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_picture_free' mangled-name='vc_picture_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_picture_free@@VARIANTCHESS_1.1'>
      <parameter type-id='04bd61f3'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='vc_picture_set' mangled-name='vc_picture_set' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_picture_set@@VARIANTCHESS_1.1'>
      <parameter type-id='04bd61f3'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_picture_highlight' mangled-name='vc_picture_highlight' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_picture_highlight@@VARIANTCHESS_1.1'>
      <parameter type-id='04bd61f3'/>
      <parameter type-id='736a22b7'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_picture_arrow' mangled-name='vc_picture_arrow' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_picture_arrow@@VARIANTCHESS_1.1'>
      <parameter type-id='04bd61f3'/>
      <parameter type-id='736a22b7'/>
      <parameter type-id='736a22b7'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_picture_svg' mangled-name='vc_picture_svg' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_picture_svg@@VARIANTCHESS_1.1'>
      <parameter type-id='f3869b40'/>
      <parameter type-id='26a90f95'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='vc_picture_text' mangled-name='vc_picture_text' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_picture_text@@VARIANTCHESS_1.1'>
      <parameter type-id='f3869b40'/>
      <parameter type-id='26a90f95'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='vc_variant_piece_svg' mangled-name='vc_variant_piece_svg' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_variant_piece_svg@@VARIANTCHESS_1.1'>
      <parameter type-id='c28b9279'/>
      <parameter type-id='4a495172'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='26a90f95'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <class-decl name='vc_picture' is-struct='yes' visibility='default' is-declaration-only='yes' id='f6e12413'/>
  </abi-instr>
  <abi-instr address-size='64' path='position.c' language='LANG_C11'>
    <pointer-type-def type-id='4a495172' size-in-bits='64' id='a88cef3b'/>
    <pointer-type-def type-id='736a22b7' size-in-bits='64' id='00df60a2'/>
    <function-decl name='vc_game_start_fen' mangled-name='vc_game_start_fen' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_game_start_fen@@VARIANTCHESS_1.0'>
      <parameter type-id='9063d3f0'/>
      <parameter type-id='26a90f95'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='vc_game_fen_as' mangled-name='vc_game_fen_as' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_game_fen_as@@VARIANTCHESS_1.1'>
      <parameter type-id='9063d3f0'/>
      <parameter type-id='3ff5601b'/>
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
    <typedef-decl name='vc_read_callback' type-id='fc116bb0' id='541583ba'/>
    <typedef-decl name='vc_reader' type-id='f816d8c4' id='ef74f61b'/>
    <qualified-type-def type-id='ef74f61b' const='yes' id='5cd98e4b'/>
    <pointer-type-def type-id='5cd98e4b' size-in-bits='64' id='8b7b22b3'/>
    <pointer-type-def type-id='9da381c4' size-in-bits='64' id='cb785ebf'/>
    <pointer-type-def type-id='7e872986' size-in-bits='64' id='fc116bb0'/>
    <pointer-type-def type-id='ef74f61b' size-in-bits='64' id='7a8cb1e2'/>
    <pointer-type-def type-id='7a8cb1e2' size-in-bits='64' id='b37bddd8'/>
    <pointer-type-def type-id='d3639aad' size-in-bits='64' id='6f9c7998'/>
    <pointer-type-def type-id='6f9c7998' size-in-bits='64' id='65539336'/>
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
    <function-decl name='vc_reader_offset' mangled-name='vc_reader_offset' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_reader_offset@@VARIANTCHESS_1.1'>
      <parameter type-id='8b7b22b3'/>
      <parameter type-id='cb785ebf'/>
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
    <function-type size-in-bits='64' id='7e872986'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-type>
  </abi-instr>
  <abi-instr address-size='64' path='record.c' language='LANG_C11'>
    <typedef-decl name='vc_node' type-id='3ff5601b' id='3d268344'/>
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
    <function-decl name='vc_format_name' mangled-name='vc_format_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_format_name@@VARIANTCHESS_1.1'>
      <parameter type-id='3ff5601b'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='vc_record_write' mangled-name='vc_record_write' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_record_write@@VARIANTCHESS_1.1'>
      <parameter type-id='d463ea15'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='26a90f95'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='25e40443'/>
      <return type-id='3ff5601b'/>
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
    <function-decl name='vc_record_warnings' mangled-name='vc_record_warnings' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_record_warnings@@VARIANTCHESS_1.1'>
      <parameter type-id='d463ea15'/>
      <parameter type-id='25e40443'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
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
    <function-decl name='vc_record_command' mangled-name='vc_record_command' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_record_command@@VARIANTCHESS_1.1'>
      <parameter type-id='d463ea15'/>
      <parameter type-id='3d268344'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='26a90f95'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='vc_record_set_command' mangled-name='vc_record_set_command' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_record_set_command@@VARIANTCHESS_1.1'>
      <parameter type-id='6f9c7998'/>
      <parameter type-id='3d268344'/>
      <parameter type-id='80f4b756'/>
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
    <function-decl name='vc_record_strip' mangled-name='vc_record_strip' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_record_strip@@VARIANTCHESS_1.1'>
      <parameter type-id='6f9c7998'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='report.c' language='LANG_C11'>
    <typedef-decl name='vc_report' type-id='41a452e5' id='ee601442'/>
    <typedef-decl name='vc_report_callback' type-id='90568e29' id='cfa812c0'/>
    <qualified-type-def type-id='ee601442' const='yes' id='c25491b2'/>
    <pointer-type-def type-id='c25491b2' size-in-bits='64' id='83213248'/>
    <pointer-type-def type-id='ee601442' size-in-bits='64' id='ef98ab65'/>
    <pointer-type-def type-id='ef98ab65' size-in-bits='64' id='7c55ad5d'/>
    <function-decl name='vc_report_new' mangled-name='vc_report_new' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_report_new@@VARIANTCHESS_1.1'>
      <parameter type-id='c28b9279'/>
      <parameter type-id='7c55ad5d'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_report_free' mangled-name='vc_report_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_report_free@@VARIANTCHESS_1.1'>
      <parameter type-id='ef98ab65'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='vc_report_set' mangled-name='vc_report_set' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_report_set@@VARIANTCHESS_1.1'>
      <parameter type-id='ef98ab65'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_report_run' mangled-name='vc_report_run' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_report_run@@VARIANTCHESS_1.1'>
      <parameter type-id='ef98ab65'/>
      <parameter type-id='cfa812c0'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_report_html' mangled-name='vc_report_html' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_report_html@@VARIANTCHESS_1.1'>
      <parameter type-id='83213248'/>
      <parameter type-id='83213248'/>
      <parameter type-id='26a90f95'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='vc_report_json' mangled-name='vc_report_json' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_report_json@@VARIANTCHESS_1.1'>
      <parameter type-id='83213248'/>
      <parameter type-id='83213248'/>
      <parameter type-id='26a90f95'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <class-decl name='vc_report' is-struct='yes' visibility='default' is-declaration-only='yes' id='41a452e5'/>
    <function-type size-in-bits='64' id='85ceea05'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='a0eb0f08'/>
      <return type-id='3ff5601b'/>
    </function-type>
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
    <pointer-type-def type-id='a9883813' size-in-bits='64' id='e3f5fc86'/>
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
  <abi-instr address-size='64' path='rulebook.c' language='LANG_C11'>
    <typedef-decl name='vc_rulebook' type-id='3e93f078' id='cd0c9fcb'/>
    <qualified-type-def type-id='cd0c9fcb' const='yes' id='8dae63fb'/>
    <pointer-type-def type-id='8dae63fb' size-in-bits='64' id='da872203'/>
    <pointer-type-def type-id='cd0c9fcb' size-in-bits='64' id='31161aee'/>
    <pointer-type-def type-id='31161aee' size-in-bits='64' id='09cc228c'/>
    <function-decl name='vc_rulebook_new' mangled-name='vc_rulebook_new' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_rulebook_new@@VARIANTCHESS_1.1'>
      <parameter type-id='c28b9279'/>
      <parameter type-id='c28b9279'/>
      <parameter type-id='09cc228c'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_rulebook_free' mangled-name='vc_rulebook_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_rulebook_free@@VARIANTCHESS_1.1'>
      <parameter type-id='31161aee'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='vc_rulebook_count' mangled-name='vc_rulebook_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_rulebook_count@@VARIANTCHESS_1.1'>
      <parameter type-id='da872203'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='vc_rulebook_topic' mangled-name='vc_rulebook_topic' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_rulebook_topic@@VARIANTCHESS_1.1'>
      <parameter type-id='da872203'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='vc_rulebook_piece_type' mangled-name='vc_rulebook_piece_type' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_rulebook_piece_type@@VARIANTCHESS_1.1'>
      <parameter type-id='da872203'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='vc_rulebook_title' mangled-name='vc_rulebook_title' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_rulebook_title@@VARIANTCHESS_1.1'>
      <parameter type-id='da872203'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='vc_rulebook_text' mangled-name='vc_rulebook_text' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_rulebook_text@@VARIANTCHESS_1.1'>
      <parameter type-id='da872203'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='vc_topic_heading' mangled-name='vc_topic_heading' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_topic_heading@@VARIANTCHESS_1.1'>
      <parameter type-id='3ff5601b'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='vc_game_status_text' mangled-name='vc_game_status_text' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_game_status_text@@VARIANTCHESS_1.1'>
      <parameter type-id='9063d3f0'/>
      <parameter type-id='26a90f95'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <class-decl name='vc_rulebook' is-struct='yes' visibility='default' is-declaration-only='yes' id='3e93f078'/>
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
    <function-decl name='vc_game_restore_as' mangled-name='vc_game_restore_as' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_game_restore_as@@VARIANTCHESS_1.1'>
      <parameter type-id='c28b9279'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='7b5a07e1'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='searcher.c' language='LANG_C11'>
    <class-decl name='vc_chances' size-in-bits='128' is-struct='yes' visibility='default' id='705b8f88'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='win' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='draw' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='loss' type-id='3ff5601b' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='vc_chances' type-id='705b8f88' id='51dd4f35'/>
    <typedef-decl name='vc_progress_callback' type-id='73f984af' id='479ca217'/>
    <typedef-decl name='vc_solver' type-id='8d6605ac' id='b59f038b'/>
    <qualified-type-def type-id='a17a1ca5' const='yes' id='09c49975'/>
    <pointer-type-def type-id='09c49975' size-in-bits='64' id='bf7d708d'/>
    <qualified-type-def type-id='b59f038b' const='yes' id='6e76aedb'/>
    <pointer-type-def type-id='6e76aedb' size-in-bits='64' id='d5d56563'/>
    <pointer-type-def type-id='455d6bd3' size-in-bits='64' id='73f984af'/>
    <pointer-type-def type-id='51dd4f35' size-in-bits='64' id='e0dcca8e'/>
    <pointer-type-def type-id='e3f5fc86' size-in-bits='64' id='883cc2c4'/>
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
    <function-decl name='vc_searcher_set_book' mangled-name='vc_searcher_set_book' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_searcher_set_book@@VARIANTCHESS_1.1'>
      <parameter type-id='e3f5fc86'/>
      <parameter type-id='8b589255'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_searcher_set_tables' mangled-name='vc_searcher_set_tables' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_searcher_set_tables@@VARIANTCHESS_1.1'>
      <parameter type-id='e3f5fc86'/>
      <parameter type-id='d5d56563'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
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
    <function-decl name='vc_game_chances' mangled-name='vc_game_chances' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_game_chances@@VARIANTCHESS_1.1'>
      <parameter type-id='9063d3f0'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='e0dcca8e'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <class-decl name='vc_solver' is-struct='yes' visibility='default' is-declaration-only='yes' id='8d6605ac'/>
    <function-type size-in-bits='64' id='455d6bd3'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='87aebf6b'/>
      <return type-id='3ff5601b'/>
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
    <function-decl name='vc_shard_read' mangled-name='vc_shard_read' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_shard_read@@VARIANTCHESS_1.1'>
      <parameter type-id='6384f435'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='25e40443'/>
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
    <function-decl name='vc_setup_flip' mangled-name='vc_setup_flip' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_setup_flip@@VARIANTCHESS_1.1'>
      <parameter type-id='d54a23ba'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_game_from_setup' mangled-name='vc_game_from_setup' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_game_from_setup@@VARIANTCHESS_1.0'>
      <parameter type-id='b2de7f8d'/>
      <parameter type-id='7b5a07e1'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <class-decl name='vc_setup' is-struct='yes' visibility='default' is-declaration-only='yes' id='7c84828c'/>
  </abi-instr>
  <abi-instr address-size='64' path='solver.c' language='LANG_C11'>
    <class-decl name='vc_census' size-in-bits='320' is-struct='yes' visibility='default' id='9048ceec'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='longest_win' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='wins' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='draws' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='losses' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='caveats' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='reserved' type-id='3ff5601b' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='vc_solution' size-in-bits='128' is-struct='yes' visibility='default' id='d89fddf4'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='value' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='plies' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='caveats' type-id='3ff5601b' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='vc_census' type-id='9048ceec' id='283b1aa7'/>
    <typedef-decl name='vc_solution' type-id='d89fddf4' id='a63b5827'/>
    <typedef-decl name='vc_solver_callback' type-id='90568e29' id='2881ed57'/>
    <pointer-type-def type-id='85ceea05' size-in-bits='64' id='90568e29'/>
    <pointer-type-def type-id='283b1aa7' size-in-bits='64' id='d3e9f23a'/>
    <pointer-type-def type-id='a63b5827' size-in-bits='64' id='2d08b302'/>
    <pointer-type-def type-id='b59f038b' size-in-bits='64' id='59fa512a'/>
    <pointer-type-def type-id='59fa512a' size-in-bits='64' id='a50d8300'/>
    <function-decl name='vc_solver_new' mangled-name='vc_solver_new' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_solver_new@@VARIANTCHESS_1.1'>
      <parameter type-id='c28b9279'/>
      <parameter type-id='a50d8300'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_solver_free' mangled-name='vc_solver_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_solver_free@@VARIANTCHESS_1.1'>
      <parameter type-id='59fa512a'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='vc_solver_set' mangled-name='vc_solver_set' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_solver_set@@VARIANTCHESS_1.1'>
      <parameter type-id='59fa512a'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_solver_on_progress' mangled-name='vc_solver_on_progress' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_solver_on_progress@@VARIANTCHESS_1.1'>
      <parameter type-id='59fa512a'/>
      <parameter type-id='2881ed57'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_solver_stop' mangled-name='vc_solver_stop' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_solver_stop@@VARIANTCHESS_1.1'>
      <parameter type-id='59fa512a'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_solver_probe' mangled-name='vc_solver_probe' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_solver_probe@@VARIANTCHESS_1.1'>
      <parameter type-id='d5d56563'/>
      <parameter type-id='9063d3f0'/>
      <parameter type-id='2d08b302'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_solver_solve' mangled-name='vc_solver_solve' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_solver_solve@@VARIANTCHESS_1.1'>
      <parameter type-id='59fa512a'/>
      <parameter type-id='9063d3f0'/>
      <parameter type-id='2d08b302'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_solver_line' mangled-name='vc_solver_line' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_solver_line@@VARIANTCHESS_1.1'>
      <parameter type-id='d5d56563'/>
      <parameter type-id='9063d3f0'/>
      <parameter type-id='0343d150'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='vc_solver_solve_material' mangled-name='vc_solver_solve_material' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_solver_solve_material@@VARIANTCHESS_1.1'>
      <parameter type-id='59fa512a'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='d3e9f23a'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
    <function-decl name='vc_solver_longest_win' mangled-name='vc_solver_longest_win' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_solver_longest_win@@VARIANTCHESS_1.1'>
      <parameter type-id='d5d56563'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='26a90f95'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='vc_solver_table_count' mangled-name='vc_solver_table_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_solver_table_count@@VARIANTCHESS_1.1'>
      <parameter type-id='d5d56563'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='vc_solver_table_name' mangled-name='vc_solver_table_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_solver_table_name@@VARIANTCHESS_1.1'>
      <parameter type-id='d5d56563'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='vc_solver_save_table' mangled-name='vc_solver_save_table' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_solver_save_table@@VARIANTCHESS_1.1'>
      <parameter type-id='d5d56563'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='vc_solver_load_table' mangled-name='vc_solver_load_table' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_solver_load_table@@VARIANTCHESS_1.1'>
      <parameter type-id='59fa512a'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='state.c' language='LANG_C11'>
    <function-decl name='vc_game_quiet_plies' mangled-name='vc_game_quiet_plies' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_game_quiet_plies@@VARIANTCHESS_1.1'>
      <parameter type-id='9063d3f0'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='vc_game_occurrences' mangled-name='vc_game_occurrences' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_game_occurrences@@VARIANTCHESS_1.1'>
      <parameter type-id='9063d3f0'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='vc_game_squares_with_right' mangled-name='vc_game_squares_with_right' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_game_squares_with_right@@VARIANTCHESS_1.1'>
      <parameter type-id='9063d3f0'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='00df60a2'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='vc_game_castling_wings' mangled-name='vc_game_castling_wings' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_game_castling_wings@@VARIANTCHESS_1.1'>
      <parameter type-id='9063d3f0'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='vc_game_crossed_square' mangled-name='vc_game_crossed_square' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_game_crossed_square@@VARIANTCHESS_1.1'>
      <parameter type-id='9063d3f0'/>
      <return type-id='736a22b7'/>
    </function-decl>
    <function-decl name='vc_game_can_win' mangled-name='vc_game_can_win' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_game_can_win@@VARIANTCHESS_1.1'>
      <parameter type-id='9063d3f0'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='vc_game_last_move' mangled-name='vc_game_last_move' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_game_last_move@@VARIANTCHESS_1.1'>
      <parameter type-id='9063d3f0'/>
      <return type-id='a17a1ca5'/>
    </function-decl>
    <function-decl name='vc_game_slice' mangled-name='vc_game_slice' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_game_slice@@VARIANTCHESS_1.1'>
      <parameter type-id='9063d3f0'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='7b5a07e1'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='tactics.c' language='LANG_C11'>
    <function-decl name='vc_game_squares_of' mangled-name='vc_game_squares_of' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_game_squares_of@@VARIANTCHESS_1.1'>
      <parameter type-id='9063d3f0'/>
      <parameter type-id='4a495172'/>
      <parameter type-id='00df60a2'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='vc_game_king' mangled-name='vc_game_king' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_game_king@@VARIANTCHESS_1.1'>
      <parameter type-id='9063d3f0'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='736a22b7'/>
    </function-decl>
    <function-decl name='vc_game_attacks' mangled-name='vc_game_attacks' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_game_attacks@@VARIANTCHESS_1.1'>
      <parameter type-id='9063d3f0'/>
      <parameter type-id='736a22b7'/>
      <parameter type-id='00df60a2'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='vc_game_pinned_by' mangled-name='vc_game_pinned_by' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_game_pinned_by@@VARIANTCHESS_1.1'>
      <parameter type-id='9063d3f0'/>
      <parameter type-id='736a22b7'/>
      <parameter type-id='00df60a2'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='vc_game_checkers' mangled-name='vc_game_checkers' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_game_checkers@@VARIANTCHESS_1.1'>
      <parameter type-id='9063d3f0'/>
      <parameter type-id='00df60a2'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='vc_game_pinners' mangled-name='vc_game_pinners' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_game_pinners@@VARIANTCHESS_1.1'>
      <parameter type-id='9063d3f0'/>
      <parameter type-id='736a22b7'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='00df60a2'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='vc_game_premoves' mangled-name='vc_game_premoves' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_game_premoves@@VARIANTCHESS_1.1'>
      <parameter type-id='9063d3f0'/>
      <parameter type-id='736a22b7'/>
      <parameter type-id='00df60a2'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='vc_game_move_flags' mangled-name='vc_game_move_flags' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_game_move_flags@@VARIANTCHESS_1.1'>
      <parameter type-id='9063d3f0'/>
      <parameter type-id='a17a1ca5'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='vc_game_legal_moves_with' mangled-name='vc_game_legal_moves_with' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_game_legal_moves_with@@VARIANTCHESS_1.1'>
      <parameter type-id='9063d3f0'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='0343d150'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='vc_variant_piece_value' mangled-name='vc_variant_piece_value' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_variant_piece_value@@VARIANTCHESS_1.1'>
      <parameter type-id='c28b9279'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='vc_game_exchange' mangled-name='vc_game_exchange' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_game_exchange@@VARIANTCHESS_1.1'>
      <parameter type-id='9063d3f0'/>
      <parameter type-id='a17a1ca5'/>
      <parameter type-id='1f526493'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='4aafb922'/>
      <parameter type-id='25e40443'/>
      <return type-id='b7351eda'/>
    </function-decl>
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
    <typedef-decl name='vc_read_at_callback' type-id='3151b495' id='53106682'/>
    <typedef-decl name='vc_trainer' type-id='976ee088' id='3f3b534d'/>
    <typedef-decl name='vc_trainer_report' type-id='8f97581b' id='4900f434'/>
    <qualified-type-def type-id='3f3b534d' const='yes' id='6dac183d'/>
    <pointer-type-def type-id='6dac183d' size-in-bits='64' id='bce9ec35'/>
    <pointer-type-def type-id='323be1a9' size-in-bits='64' id='3151b495'/>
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
    <function-decl name='vc_trainer_stream_shard' mangled-name='vc_trainer_stream_shard' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_trainer_stream_shard@@VARIANTCHESS_1.1'>
      <parameter type-id='32d4e82e'/>
      <parameter type-id='53106682'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='9da381c4'/>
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
    <function-type size-in-bits='64' id='323be1a9'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='3ff5601b'/>
    </function-type>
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
    <function-decl name='vc_variant_description' mangled-name='vc_variant_description' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_variant_description@@VARIANTCHESS_1.1'>
      <parameter type-id='c28b9279'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='vc_variant_parent' mangled-name='vc_variant_parent' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_variant_parent@@VARIANTCHESS_1.1'>
      <parameter type-id='c28b9279'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='vc_variant_wall_name' mangled-name='vc_variant_wall_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_variant_wall_name@@VARIANTCHESS_1.1'>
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
    <function-decl name='vc_variant_warnings' mangled-name='vc_variant_warnings' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_variant_warnings@@VARIANTCHESS_1.1'>
      <parameter type-id='c28b9279'/>
      <parameter type-id='25e40443'/>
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
    <function-decl name='vc_variant_piece_squares' mangled-name='vc_variant_piece_squares' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='vc_variant_piece_squares@@VARIANTCHESS_1.1'>
      <parameter type-id='c28b9279'/>
      <parameter type-id='4a495172'/>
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
