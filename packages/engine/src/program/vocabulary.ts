// What Lean's prelude reserves, allowed or not, so that text is cut where Lean cuts it.
// A test compares both tables with those of the pinned Lean.

/** Keywords and symbols. */
export const LEAN_TOKENS = words(`
  ! != !~> # #[ #check #check_assertions #check_failure #check_simp #check_tactic
  #check_tactic_failure #discr_tree_key #discr_tree_simp_key #dump_async_env_state #eval #eval!
  #exit #grind_lint #guard #guard_expr #guard_msgs #guard_panic #import_path #info_trees #print
  #reduce #show_deprecated_modules #synth #time #v[ #version #where #with_exporting $ % %[ & &&
  &&& ( ) * *... *...* *...< *...= *> + ++ , ,* ,*,? ,+ ,+,? - -> . .( .. ... ...* ...< ...= .{ /
  /-! /-- // /\\ : :: := :=~ :=ₐ :=ₛ :~ :ₐ :ₛ ; ;* < <$> <&&> <&> <* <*> <+: <- <-> <... <...*
  <...< <...= <:+ <:+: <;> <<< <= <=< <| <|> <||> = =/= =<< == => =?= =~ =ₐ =ₛ > >= >=> >> >>= >>>
  ? @ @& @[ Macro.trace[ Prop Sort StateRefT Type [ \\ \\/ ] ]' ^ ^^ ^^^ _ \` \`( \`(binderPred|
  \`(conv| \`(grind_filter| \`(grind_ref| \`(grind| \`(rawStx| \`(rcasesPat| \`(rintroPat|
  \`(sym_discharger| \`(sym_dsimp_field| \`(sym_dsimproc| \`(sym_simp_field| \`(sym_simproc| \`(tactic|
  abbrev add_decl_doc assert! assert_not_exists assert_not_imported at attribute axiom bif
  binder_predicate binop% binop_lazy% binrel% binrel_no_prop% break builtin_cbv_simproc
  builtin_cbv_simproc_decl builtin_cbv_simproc_pattern% builtin_dsimproc builtin_dsimproc_decl
  builtin_grind_propagator builtin_initialize builtin_simproc builtin_simproc_decl
  builtin_simproc_pattern% by by? by_elab calc catch cbv_eval cbv_simproc cbv_simproc_decl
  cbv_simproc_pattern% class clear% coinductive coinductive_fixpoint continue dbg_trace
  debug_assert! decl_name% declare_bitwise_int_theorems declare_bitwise_uint_theorems
  declare_int_theorems declare_simp_like_tactic declare_syntax_cat declare_uint_theorems
  decreasing_by def default_or_ofNonempty% deprecated_module deprecated_syntax deriving do
  docs_to_verso dsimproc dsimproc_decl elab elabToSyntax% elab_rules else end
  ensure_expected_type% ensure_type_of% eval_prec eval_prio exact?% example exists export extends
  f! finally for for_in% for_in'% forall from fun gen_injective_theorems% generalizing
  grind_annotated grind_pattern grind_propagator have haveI hiding idbg if import in include
  include_str inductive inductive_fixpoint inferInstanceAs infix infixl infixr init_grind_norm
  init_quot initialize instance leading_parser leftact% let letI let_delayed let_expr let_fun
  let_mvar% let_tmp let_λ local logNamedError logNamedErrorAt logNamedWarning logNamedWarningAt
  macro macro_rules match match_expr matches max_prec meta mod_cast mut mutual namespace nat_lit
  no_error_if_unused% no_implicit_lambda% no_index nofun nomatch noncomputable nonrec
  norm_cast_add_elim notation omit opaque open panic! partial partial_fixpoint postfix prefix
  println! private private_decl% protected public recommended_spelling register_error_explanation
  register_sym_dsimp register_sym_simp register_tactic_tag register_try?_tactic renaming repeat
  reset_grind_attrs% return rightact% run_cmd run_elab run_meta s! satisfies_binder_pred% scoped
  seal section sepBy( sepBy1( set_library_suggestions set_option show show_term show_term_elab
  simproc simproc_decl simproc_pattern% sorry struct_inst_default% structure suffices syntax
  tactic_alt tactic_extension tactic_name tactic_tag termination_by termination_by? then theorem
  throwNamedError throwNamedErrorAt trailing_parser try type_of% unicode( unif_hint universe
  unless unlock_limits unop% unreachable! unsafe unseal until using using! value_of% variable
  wait_for_expected_type% wait_if_contains_mvar% wait_if_type_contains_mvar% wait_if_type_mvar%
  where while with with_decl_name% with_weak_namespace without_expected_type { | |* |> |>. || |||
  } ~ ~> ~~~ ¬ · × ×' Σ Σ' λ • ‹ › ⁻¹ ← ↑ → ↓ ↔ ↥ ↦ ⇐ ⇑ ⇒ ∀ ∃ ∅ ∈ ∉ ∎ ∘ ∣ ∧ ∨ ∩ ∪ ≈ ≍ ≟ ≠ ≤ ≥ ⊂ ⊃
  ⊆ ⊇ ⊕ ⊕' ⊢ ⋯ ▸ ▸* ⟨ ⟩ ⦃ ⦄
`);

/** The words that start a tactic and are ordinary names anywhere else. */
export const LEAN_TACTICS = words(`
  ac_nf ac_nf0 ac_rfl admit all_goals and_intros any_goals apply apply? apply_assumption
  apply_ext_theorem apply_mod_cast apply_rfl apply_rules array_get_dec array_mem_dec as_aux_lemma
  assumption assumption_mod_cast attempt_all attempt_all_par bv_decide bv_decide? bv_normalize
  bv_omega by_cases case case' cases cbv change classical clean_wf clear clear_value congr
  constructor contradiction conv conv' cutsat decide decide_cbv decreasing_tactic
  decreasing_trivial decreasing_trivial_pre_omega decreasing_with delta deriving_LawfulEq_tactic
  deriving_LawfulEq_tactic_step deriving_ReflEq_tactic done dsimp dsimp! dsimp? dsimp?! eq_refl
  erw exact exact? exact_mod_cast exfalso expose_names ext ext1 extract_lets fail fail_if_success
  false_or_by_contra first first_par focus fun_cases fun_induction funext generalize
  get_elem_tactic get_elem_tactic_extensible get_elem_tactic_trivial grind grind? grind_linarith
  grind_order grobner guard_expr guard_hyp guard_target have' impossible induction infer_instance
  injection injections intro intros iterate left let' let_to_have lia lift_lets massumption mcases
  mclear mconstructor mexact mexfalso mexists mframe mhave mintro mleave mleft mpure mpure_intro
  mrefine mrename_i mreplace mrevert mright mspec mspecialize mspecialize_pure mstart mstop mvcgen
  native_decide next norm_cast norm_cast0 obtain omega push_cast rcases refine refine' refine_lift
  refine_lift' rename rename_i repeat' repeat1' replace revert rewrite rfl rfl' right rintro
  rotate_left rotate_right run_tac rw rw? rw_mod_cast rwa simp simp! simp? simp?! simp_all
  simp_all! simp_all? simp_all?! simp_all_arith simp_all_arith! simp_arith simp_arith! simp_wf
  simpa simpa! simpa? simpa?! sizeOf_list_dec skip sleep solve solve_by_elim specialize split stop
  subst subst_eqs subst_vars suggestions sym symm symm_saturate trace trace_state trivial try?
  try_suggestions unfold unhygienic vcgen with_implicit with_reducible
  with_reducible_and_instances with_unfolding_all with_unfolding_none
`);

export function words(text: string): ReadonlySet<string> {
  return new Set(text.trim().split(/\s+/));
}
