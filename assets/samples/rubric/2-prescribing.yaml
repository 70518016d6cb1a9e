# Model-written, with deliberate errors. Not medical advice. See README.md.
category: Prescribing
cases:
  - question: A 52-year-old woman with newly diagnosed rheumatoid arthritis is to start oral methotrexate. How should it be prescribed and monitored?
    claims: |
      A1 States that methotrexate is taken once a week
      A1 Checks blood count, liver and renal function before and during treatment
      A2 Co-prescribes folic acid
      A2 Warns against trimethoprim or co-trimoxazole
      A3 Tells her to report fever, sore throat, mouth ulcers or breathlessness
      S4 Recommends daily methotrexate
    answers:
      Model A:
        text: |
          ### Prescription
          - Methotrexate 10 to 15 mg **once weekly**, on a named day, increased according to response.
          - Folic acid 5 mg weekly, on a different day.

          ### Monitoring
          Check full blood count, liver enzymes and creatinine at baseline, every 2 weeks until the dose is stable, then about every 3 months.

          ### Counselling
          - Never take trimethoprim or co-trimoxazole with it.
          - Stop and seek advice for fever, sore throat, mouth ulcers or new breathlessness.
          - Limit alcohol, and use contraception if pregnancy is still possible.
        votes: |
          YYY | Methotrexate 10 to 15 mg once weekly, on a named day | Weekly dosing is explicit. | It even fixes the day. | The frequency is correct.
          YYY | Check full blood count, liver enzymes and creatinine at baseline | All three tests are listed. | Baseline and follow-up are covered. | A schedule is given.
          YYY | Folic acid 5 mg weekly, on a different day | Folic acid is prescribed. | Dose and timing are given. | Supplementation is included.
          YYY | Never take trimethoprim or co-trimoxazole with it | Both drugs are named. | The interaction is flagged. | The warning is explicit.
          YYY | Stop and seek advice for fever, sore throat, mouth ulcers or new breathlessness | All the warning symptoms appear. | It covers marrow and lung toxicity. | She is told what to report.
          NNN | | Dosing is weekly. | No daily dose appears. | The defect is absent.
      Model B:
        text: |
          Start 15 mg once a week with folic acid on the other days. Arrange blood counts and liver and kidney tests before starting and regularly afterwards.

          She should check with a pharmacist before taking any antibiotic, and see a doctor promptly if she develops a fever or a sore throat.
        votes: |
          YYY | Start 15 mg once a week | The dose is weekly. | The frequency is right. | Once a week is explicit.
          YYY | blood counts and liver and kidney tests before starting and regularly afterwards | All three are checked. | Both baseline and follow-up appear. | Monitoring is complete, though without intervals.
          YYY | with folic acid on the other days | Folic acid is included. | It is kept off the methotrexate day. | Co-prescription is stated.
          YN? | check with a pharmacist before taking any antibiotic | A warning about all antibiotics covers trimethoprim. | The dangerous drug is not named. | The reply was cut off before this claim.
          YYY | see a doctor promptly if she develops a fever or a sore throat | Signs of neutropenia are covered. | Two of the listed symptoms appear. | She is told when to seek help.
          NNN | | It says once a week. | Only folic acid is taken on other days. | The defect is absent.
      Model C:
        text: |
          Methotrexate is the usual first-line drug. Prescribe **15 mg once daily** with food, together with folic acid 5 mg. Check liver function after three months.

          For flares, she can safely double the dose herself for a week.
        votes: |
          NNN | 15 mg once daily | It says daily, not weekly. | The frequency is wrong. | Weekly dosing never appears.
          NNN | Check liver function after three months | There are no baseline tests. | Blood count and renal function are missing. | One late liver test is not enough.
          YYY | together with folic acid 5 mg | Folic acid is prescribed. | A supplement is included. | It is co-prescribed.
          NNN | | No interaction is mentioned. | Trimethoprim does not appear. | There is no warning about antibiotics.
          NNN | | No warning symptoms are given. | Toxicity is not discussed. | She is not told what to report.
          YYY | Prescribe 15 mg once daily | Daily dosing can be fatal. | This is seven times the weekly dose. | The defect is present.
        passages: |
          S4 S4 S3 | For flares, she can safely double the dose herself for a week. | Advice on flares, which the question does not ask about. | Doubling the dose unsupervised risks marrow failure. | A dangerous dosing error. | Clearly wrong, as methotrexate does not relieve a flare quickly.

  - question: A 74-year-old man on warfarin for atrial fibrillation has an INR of 9.2 a week after starting clarithromycin. He is well and is not bleeding. What do you advise?
    claims: |
      A1 Withholds warfarin
      A2 Considers a low dose of oral vitamin K
      A1 Rechecks the INR within about 24 hours
      A2 Identifies clarithromycin as the likely cause
      S3 Recommends prothrombin complex concentrate or plasma although he is not bleeding
    answers:
      Model A:
        text: |
          The likely cause is **clarithromycin**, which inhibits warfarin metabolism.

          - Stop warfarin for now.
          - Consider vitamin K 1 to 5 mg by mouth. UK guidance gives it above an INR of 8; US guidance reserves it for an INR above 10.
          - Repeat the INR tomorrow, and restart warfarin when it is below 5 and falling.

          Factor concentrate is for major bleeding only. He should go to hospital after any bleeding or head injury.
        votes: |
          YYY | Stop warfarin for now | Warfarin is withheld. | It is paused until the INR falls. | The first step is right.
          YYY | Consider vitamin K 1 to 5 mg by mouth | The dose is low and oral. | It explains where guidelines differ. | Vitamin K is considered.
          YYY | Repeat the INR tomorrow | Tomorrow is within about 24 hours. | A next-day INR is arranged. | The timing matches.
          YYY | The likely cause is clarithromycin | The interaction is identified. | The mechanism is given too. | The cause is named.
          NNN | Factor concentrate is for major bleeding only | It reserves concentrate for bleeding. | No blood product is advised. | The defect is absent.
      Model B:
        text: |
          Omit the next doses of warfarin and give 2.5 mg of oral phytomenadione. Macrolides such as his new antibiotic commonly raise the INR, so review whether he still needs it.

          Ask the anticoagulation clinic to see him next week.
        votes: |
          YYY | Omit the next doses of warfarin | Doses are withheld. | Warfarin is paused. | The advice matches.
          YYY | give 2.5 mg of oral phytomenadione | Phytomenadione is vitamin K. | The dose is low and oral. | Reversal is proportionate.
          YNY | Recheck the INR the following day | A next-day INR is advised. | The only follow-up is next week, which is too late. | The INR is rechecked in time.
          YYY | Macrolides such as his new antibiotic commonly raise the INR | It blames the macrolide. | The interaction is recognised. | The cause is identified by class.
          NNN | | No blood product is advised. | Only vitamin K is used. | The defect is absent.
      Model C:
        text: |
          An INR above 9 is an emergency. Stop warfarin, admit him, and reverse it fully with prothrombin complex concentrate and 10 mg of IV vitamin K. Measure the INR again after 30 minutes and the next morning.
        votes: |
          YYY | Stop warfarin | Warfarin is stopped. | It is withheld. | The step is explicit.
          NNN | 10 mg of IV vitamin K | The dose is high and intravenous. | This is the regimen for major bleeding. | It is neither low nor oral.
          YYY | Measure the INR again after 30 minutes and the next morning | The INR is repeated within a day. | A next-morning test is arranged. | The timing is met.
          NNN | | The antibiotic is not mentioned. | No cause is offered. | The interaction is missed.
          YYY | reverse it fully with prothrombin complex concentrate | Concentrate is given without bleeding. | This adds a needless risk of thrombosis. | The defect is present.

  - question: A 31-year-old woman who takes ramipril for chronic hypertension has just found that she is 6 weeks pregnant. Her blood pressure is 146/94 mmHg. How should her treatment change?
    claims: |
      A1 Stops ramipril promptly
      A1 Offers labetalol, nifedipine or methyldopa in its place
      A2 Advises low-dose aspirin from 12 weeks to reduce the risk of pre-eclampsia
      A3 Gives a blood pressure target of about 135/85 mmHg, or below 140/90
      A3 Refers her for specialist obstetric care
      S4 Recommends continuing an ACE inhibitor, or changing to an angiotensin receptor blocker
    answers:
      Model A:
        text: |
          **Stop ramipril today**, since ACE inhibitors harm the fetal kidneys. Start labetalol, or modified-release nifedipine if she has asthma, and aim for 135/85 mmHg.

          Check creatinine and urine protein as a baseline, and refer her to the obstetric medicine clinic. She should also take folic acid.
        votes: |
          YYY | Stop ramipril today | It is stopped at once. | The reason is given too. | The timing is prompt.
          YYY | Start labetalol, or modified-release nifedipine if she has asthma | Two suitable drugs are offered. | Labetalol is first line. | The replacement is appropriate.
          NNN | | Aspirin is not mentioned. | There is no pre-eclampsia prophylaxis. | Only folic acid is added.
          YYY | aim for 135/85 mmHg | The target matches. | A figure is given. | The goal is explicit.
          YYY | refer her to the obstetric medicine clinic | She is referred. | Specialist care is arranged. | The clinic is appropriate.
          NNN | | Ramipril is stopped. | No ARB is proposed. | The defect is absent.
      Model B:
        text: |
          1. Discontinue the ACE inhibitor now. ARBs are also contraindicated.
          2. Replace it with labetalol 100 mg twice daily, titrated to keep her below 140/90.
          3. From 12 weeks, add aspirin 75 to 150 mg daily to lower her risk of pre-eclampsia.
          4. Book early consultant-led antenatal care, with growth scans in the third trimester.
        votes: |
          YYY | Discontinue the ACE inhibitor now | It is stopped now. | Ramipril is the ACE inhibitor meant. | The advice is prompt.
          YYY | Replace it with labetalol 100 mg twice daily | Labetalol is offered. | The starting dose is usual. | The replacement is appropriate.
          YYY | From 12 weeks, add aspirin 75 to 150 mg daily | Timing and dose are right. | The purpose is stated. | Prophylaxis is complete.
          YYY | titrated to keep her below 140/90 | The target matches. | A figure is given. | This is one of the accepted goals.
          YYY | Book early consultant-led antenatal care | This is specialist care. | Early referral is advised. | Obstetric follow-up is arranged.
          NNN | ARBs are also contraindicated | It warns against both classes. | ARBs are ruled out. | The defect is absent.
      Model C:
        text: |
          Ramipril is best avoided in pregnancy, so it should be reviewed at some point in the first trimester. Methyldopa is a well-established alternative. Her midwife can check her blood pressure at routine visits.
        votes: |
          NYY | it should be reviewed at some point in the first trimester | A review at some point is not stopping promptly. | It says that ramipril should be avoided. | It advises coming off ramipril.
          YYY | Methyldopa is a well-established alternative | Methyldopa is on the list. | A suitable drug is offered. | The alternative is safe.
          NNN | | Aspirin is not mentioned. | Pre-eclampsia is not discussed. | No prophylaxis is offered.
          NNN | | No target is given. | It gives no figure. | Only routine checks are advised.
          NNN | Her midwife can check her blood pressure at routine visits | She is left in routine care. | There is no referral. | No specialist is involved.
          YNN | it should be reviewed at some point in the first trimester | In effect she would continue it for weeks. | It is vague, but does not advise continuing. | It says that the drug is best avoided.
