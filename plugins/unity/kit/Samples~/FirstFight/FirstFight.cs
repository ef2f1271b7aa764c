using System.Linq;
using Foecraft;
using UnityEngine;

/// <summary>Put this on an empty object, give its encounter a pack, and press Play.</summary>
[RequireComponent(typeof(FoecraftEncounter))]
public sealed class FirstFight : MonoBehaviour
{
    FoecraftEncounter fight;
    Choice[] choices = new Choice[0];
    string news;

    void Start()
    {
        fight = GetComponent<FoecraftEncounter>();
        news = fight.pack.Verify() + " reference decisions agree.";
        if (string.IsNullOrEmpty(fight.encounter)) fight.encounter = fight.pack.Runtime.Assets("encounters")[0].Id;
        fight.Commanded += command =>
        {
            news = NameOf(command.Unit) + ": " + LabelOf(command.Kind, command.Action, command.Target);
            choices = new Choice[0];
        };
        fight.Ended += winner => news = "Winner: " + winner;
        fight.Begin();
    }

    void Update()
    {
        if (choices.Length == 0 && fight.IsRunning) choices = fight.Choices();
    }

    void OnGUI()
    {
        if (fight == null || fight.Battle == null) return;
        GUILayout.Label(news);
        foreach (UnitState unit in fight.Battle.View().UnitIds().Select(fight.Battle.View().GetUnit))
            GUILayout.Label($"{unit.Name}: {unit.Hp:0} of {unit.MaxHp:0}");

        // On a map an action can be done from many places. The first of each is the best.
        string[] labels = choices.Select(one => LabelOf(one.Kind, one.Action, one.Target)).ToArray();
        foreach (string label in labels.Distinct().Take(9))
        {
            if (GUILayout.Button(label)) fight.Choose(System.Array.IndexOf(labels, label));
        }
    }

    string NameOf(uint unit) => fight.Battle.View().GetUnit(unit).Name;

    string LabelOf(ActionKind kind, string action, uint target) =>
        (action == "" ? kind.ToString() : action) + (target == 0 ? "" : " > " + NameOf(target));
}
