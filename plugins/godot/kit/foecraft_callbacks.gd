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
	return _call("add_callable", [self, kind, name, _with_view(body, kind != "scorer")], false)


# Static, since a lambda that held the runtime would keep it alive for good.
static func _with_view(body: Callable, takes_more: bool) -> Callable:
	return func(id: int, more: int) -> Variant:
		var view := FoecraftView.new(id)
		return body.call(view, more) if takes_more else body.call(view)
