class_name FoecraftCallbacks
extends FoecraftHandle
## Scorers, conditions and policies in GDScript, under the names that profiles give.
##
## Each is given a [FoecraftView], which lasts for the call, and must depend on nothing else.


## [code]func(view) -> float[/code] gives the raw value of the view's one option.
func add_scorer(name: String, scorer: Callable) -> bool:
	return _add("scorer", name, scorer)


## [code]func(view, subject: int) -> bool[/code] is asked of each unit that its "who" stands for.
func add_condition(name: String, condition: Callable) -> bool:
	return _add("condition", name, condition)


## [code]func(view, drawn: int)[/code] has the last word. It returns a position among the view's
## options, which are best first, or [code]{option = ..., target = ...}[/code] to aim that anew.
func add_policy(name: String, policy: Callable) -> bool:
	return _add("policy", name, policy)


func _add(kind: String, name: String, body: Callable) -> bool:
	return _call("add_callable", [self, kind, name, _with_view(kind, name, body)], false)


# Static, since a lambda that held the runtime would keep it alive for good.
static func _with_view(kind: String, name: String, body: Callable) -> Callable:
	return func(id: int, more: int) -> Variant:
		var view := FoecraftView.new(id)
		var answer: Variant = body.call(view) if kind == "scorer" else body.call(view, more)
		var wanted := _wanted_instead(kind, answer, view)
		if wanted != "":
			push_error("Foecraft: The answer of %s is %s. Give %s." % [name, var_to_str(answer), wanted])
		return answer


static func _wanted_instead(kind: String, answer: Variant, view: FoecraftView) -> String:
	if kind == "scorer":
		return "" if answer is float or answer is int else "a number"
	if kind == "condition":
		return "" if answer is bool else "true or false"
	var option: Variant = answer.get("option") if answer is Dictionary else answer
	var is_option: bool = option is int and option >= 0 and option < view.option_count()
	return "" if is_option else "a position among the options, or {option = ..., target = ...}"
